import { display } from './display.svelte'

// Asking the element for its animations would force a style pass in the middle of a turn.
const playing = new WeakMap<Element, Animation>()

/** Plays an animation in place of the element's last one, so that input never waits for either. */
export function animate(
  element: Element,
  keyframes: Keyframe[],
  duration: number,
  delay = 0,
): void {
  playing.get(element)?.cancel()
  if (display.still || keyframes.length === 0) return
  playing.set(element, element.animate(keyframes, { duration, delay, easing: 'ease-out' }))
}
