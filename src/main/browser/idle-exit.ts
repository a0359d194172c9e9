/** Long enough for a reload, or for a closed tab to be brought back. */
const GRACE_MS = 30_000

/** Returns a listener for the number of open windows, which calls `exit` once it has stayed at 0. */
export function exitWhenIdle(exit: () => void): (windowCount: number) => void {
  let timer: NodeJS.Timeout | undefined
  return (windowCount) => {
    clearTimeout(timer)
    if (windowCount === 0) timer = setTimeout(exit, GRACE_MS).unref()
  }
}
