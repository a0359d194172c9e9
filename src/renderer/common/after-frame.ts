/** Does work that must not delay the next frame. A timer set in a frame runs once it is drawn. */
export function afterFrame(work: () => void): void {
  requestAnimationFrame(() => setTimeout(work))
}
