import { expect } from 'vitest'

/** What the windows were shown as saved, and so what must be there in the end. */
export class Ledger {
  /** By profile id. */
  players = new Map()
  /** What has been done but is not yet shown as saved. A kill may take it. */
  #unconfirmed = []

  of(profile) {
    if (!this.players.has(profile)) {
      this.players.set(profile, {
        isSaved: false,
        programs: [],
        stars: {},
        turns: {},
        values: new Map(),
      })
    }
    return this.players.get(profile)
  }

  /** `record` is called if and when the window says that all is saved. */
  onceSaved(profile, record) {
    this.#unconfirmed.push(() => {
      this.of(profile).isSaved = true
      record(this.of(profile))
    })
  }

  confirm() {
    for (const record of this.#unconfirmed.splice(0)) record()
  }

  /** For while another computer works, whose window says nothing of this one's work. */
  setAsideUnconfirmed() {
    const held = this.#unconfirmed.splice(0)
    return { putBack: () => this.#unconfirmed.push(...held) }
  }

  forgetUnconfirmed() {
    this.#unconfirmed = []
  }

  /** A value that was sent may be found from now on, whether or not it is ever shown as saved. */
  allow(profile, key, value) {
    const { values } = this.of(profile)
    values.set(key, [...(values.get(key) ?? [undefined]), value])
  }

  /** Once a value is shown as saved, none from before it may be found again. */
  settle(profile, key, value) {
    this.onceSaved(profile, ({ values }) => {
      values.set(key, values.get(key).slice(values.get(key).lastIndexOf(value)))
    })
  }

  /** `blank` is what is found where nothing was ever saved. */
  expectValue(profile, key, found, blank) {
    const allowed = this.of(profile).values.get(key) ?? [undefined]
    expect(
      allowed.map((value) => value ?? blank),
      key,
    ).toContain(found)
  }
}
