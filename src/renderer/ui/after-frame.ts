/**
 * Does work that must not delay the next frame. Other threads are still drawing that frame when the
 * one after it begins, so on a small computer the work waits out both.
 */
export function afterFrame(work: () => void): void {
  requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(work)))
}
