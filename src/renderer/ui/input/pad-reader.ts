const DIRECTIONS = ['Up', 'Down', 'Left', 'Right'] as const
export type Direction = (typeof DIRECTIONS)[number]

/** The buttons are in the order of the standard mapping, under the names that an Xbox pad gives them. */
export const BUTTONS = [
  ...(['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'View', 'Menu', 'LS', 'RS'] as const),
  ...DIRECTIONS,
]
export type PadButton = (typeof BUTTONS)[number]

export interface PadPress {
  readonly button: PadButton
  readonly repeat: boolean
  readonly timeStamp: number
}

export interface PadState {
  readonly buttons: readonly { readonly pressed: boolean }[]
  readonly axes: readonly number[]
}

export const isDirection = (button: PadButton): button is Direction =>
  DIRECTIONS.some((direction) => direction === button)

/** A stick must come back further than it had to go out, so that it cannot flutter at the edge. */
const PUSHED = 0.6
const RELEASED = 0.35
const FIRST_REPEAT_MS = 380
const REPEAT_MS = 130

/** Turns gamepads' states into presses, as a keyboard would send them. */
export class PadReader {
  /** When each button that is down next repeats. */
  #down = new Map<PadButton, number>()

  read(pads: readonly PadState[], timeStamp: number): PadPress[] {
    const presses: PadPress[] = []
    const down = new Map<PadButton, number>()
    for (const button of this.#held(pads)) {
      const due = this.#down.get(button)
      const repeat = due !== undefined
      if (repeat && timeStamp < due) {
        down.set(button, due)
      } else {
        presses.push({ button, repeat, timeStamp })
        down.set(button, timeStamp + (repeat ? REPEAT_MS : FIRST_REPEAT_MS))
      }
    }
    this.#down = down
    return presses
  }

  /** What is down now does nothing until it is let go, since it was meant for something else. */
  ignoreHeld(pads: readonly PadState[]): void {
    this.#down = new Map(this.#held(pads).map((button) => [button, Infinity]))
  }

  /** At most one direction counts, and one that is already held wins: a thumb that rolls must not cost a turn. */
  #held(pads: readonly PadState[]): PadButton[] {
    const held = BUTTONS.filter((button, index) =>
      pads.some(({ buttons, axes }) => buttons[index]?.pressed || this.#leans(axes, button)),
    )
    const directions = held.filter(isDirection)
    const direction = directions.find((each) => this.#down.has(each)) ?? directions[0]
    return held.filter((button) => !isDirection(button) || button === direction)
  }

  #leans([x = 0, y = 0]: readonly number[], button: PadButton): boolean {
    if (!isDirection(button)) return false
    const lean = { Up: -y, Down: y, Left: -x, Right: x }[button]
    if (this.#down.has(button)) return lean > RELEASED
    return lean > PUSHED && lean >= Math.max(Math.abs(x), Math.abs(y))
  }
}
