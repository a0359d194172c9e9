/** What the player last used, which decides what the hints show. */
class Device {
  /** The page only glances at the gamepad, so a tap may be missed. */
  padSleeps = $state(true)
  #isPad = $state(false)

  get isPad(): boolean {
    return this.#isPad
  }

  set isPad(isPad: boolean) {
    if (isPad === this.#isPad) return
    this.#isPad = isPad
    document.documentElement.toggleAttribute('data-pad', isPad)
  }
}

export const device = new Device()
