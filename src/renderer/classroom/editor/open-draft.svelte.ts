import { randomId } from '../../../base/random-id'
import type { Saving } from '../../../shared/contract'
import type { Draft, DraftLevel, DraftPack } from '../../../shared/drafts'
import { client } from '../../bridge/client.svelte'

/** A step shares all that it did not change with the one before, so it costs little. */
const UNDO_STEPS = 500

/** A pack as it was, and the level that was open when that was changed. */
interface Step {
  readonly pack: DraftPack
  readonly level: string | undefined
}

/** One pack in the editor. Each change is saved at once, and can be undone. */
export class OpenDraft {
  readonly name: string
  pack: DraftPack
  /** The id of the level that is open. */
  levelId = $state<string>()
  #revision: string
  #past = $state.raw<readonly Step[]>([])
  #future = $state.raw<readonly Step[]>([])
  #gesture: string | undefined
  #unanswered = $state(0)
  #wasRefused = $state(false)

  constructor({ name, revision, pack }: Draft) {
    this.name = name
    this.#revision = revision
    this.pack = $state.raw(pack)
  }

  get level(): DraftLevel | undefined {
    return this.pack.levels.find(({ id }) => id === this.levelId)
  }

  get canUndo(): boolean {
    return this.#past.length > 0
  }

  get canRedo(): boolean {
    return this.#future.length > 0
  }

  get saving(): Saving | 'saving' {
    if (this.#unanswered > 0) return 'saving'
    return this.#wasRefused ? 'unsaved' : client.saving
  }

  /** Changes that follow one another with the same `gesture` are undone as one. */
  change(changes: Partial<DraftPack>, gesture?: string): void {
    if (gesture === undefined || gesture !== this.#gesture) {
      this.#past = [...this.#past, { pack: this.pack, level: this.levelId }].slice(-UNDO_STEPS)
    }
    this.#future = []
    this.#gesture = gesture
    this.pack = { ...this.pack, ...changes }
    void this.save()
  }

  changeLevel(level: DraftLevel, gesture?: string): void {
    const index = this.pack.levels.findIndex(({ id }) => id === level.id)
    if (index < 0 || JSON.stringify(level) === JSON.stringify(this.pack.levels[index])) return
    this.change(
      { levels: this.pack.levels.with(index, level) },
      gesture && `${level.id} ${gesture}`,
    )
  }

  /** Pupils' work goes by a level's id, so a new level never takes one that has been used. Returns it. */
  addLevel(level: Omit<DraftLevel, 'id'>, index = this.pack.levels.length): string {
    const id = randomId(4)
    this.change({ levels: this.pack.levels.toSpliced(index, 0, { ...level, id }) })
    return id
  }

  undo(): void {
    const step = this.#past.at(-1)
    if (!step) return
    this.#past = this.#past.slice(0, -1)
    this.#future = [...this.#future, this.#goTo(step)]
  }

  redo(): void {
    const step = this.#future.at(-1)
    if (!step) return
    this.#future = this.#future.slice(0, -1)
    this.#past = [...this.#past, this.#goTo(step)]
  }

  async save(): Promise<void> {
    const { name, pack } = this
    const base = this.#revision
    const revision = (this.#revision = randomId())
    this.#unanswered++
    const reply = await client.call('savePackDraft', {
      profile: client.profile,
      name,
      pack,
      base,
      revision,
    })
    this.#unanswered--
    this.#wasRefused = !reply.ok
  }

  /** Shows the screen on which the change was made. Returns the step that leads back. */
  #goTo({ pack, level }: Step): Step {
    const back = { pack: this.pack, level }
    this.#gesture = undefined
    this.pack = pack
    this.levelId = level
    void this.save()
    return back
  }
}
