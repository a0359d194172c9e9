import { focused } from './input/focus'
import { onControl, type Handler } from './input/live-controls'

/**
 * A card that comes unasked, as at the end of a game. Until its animation has brought it into sight,
 * a key that it would take only shows it at once.
 */
export class Arrival {
  #card: Element | undefined

  /** Attach this to the element that is animated. */
  readonly card = (element: Element): void => {
    this.#card = element
    // Enter is the card's now, as its hint says, and not that of a button which was used earlier.
    if (!focused()?.closest('dialog')) focused()?.blur()
  }

  /** Gives a control one of the card's actions, which waits until the card is in sight. */
  onControl(...[control, act, options]: Parameters<typeof onControl>): void {
    const showOrAct: Handler['act'] = (press) => {
      const unfinished = this.#card?.getAnimations() ?? []
      if (unfinished.length === 0) act(press)
      for (const animation of unfinished) animation.finish()
    }
    onControl(control, showOrAct, { ...options, once: true })
  }
}
