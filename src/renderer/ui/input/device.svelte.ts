import { labelOf, type Key, type Layout } from './keys'

declare global {
  interface Navigator {
    readonly keyboard?: { getLayoutMap?(): Promise<ReadonlyMap<string, string>> }
  }
}

const ON_MAC = /Mac/.test(navigator.userAgent)

/** What the player is playing with, which decides what the hints show. */
class Device {
  #isPad = $state(false)
  /** Whether the player last used a finger or a pen, and so may have no keys. */
  isTouch = $state(matchMedia('(pointer: coarse)').matches)
  /** The keyboard's layout is empty where the browser does not report it, as in Firefox and Safari. */
  layout = $state.raw<Layout>({})

  /** Whether the last thing that the player used was a gamepad. */
  get isPad(): boolean {
    return this.#isPad
  }

  set isPad(isPad: boolean) {
    if (isPad === this.#isPad) return
    this.#isPad = isPad
    document.documentElement.toggleAttribute('data-pad', isPad)
  }

  /** Gives what is printed on a key, such as `Z` for `KeyW` on a French keyboard. */
  label(key: Key): string {
    return labelOf(key, this.layout, ON_MAC)
  }

  async readLayout(): Promise<void> {
    const map = await navigator.keyboard?.getLayoutMap?.().catch(() => undefined)
    this.layout = Object.fromEntries(map ?? [])
  }
}

export const device = new Device()
