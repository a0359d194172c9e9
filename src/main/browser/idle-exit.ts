/** Long enough for a reload, or for a closed tab to be brought back. */
const GRACE_MS = 30_000

export interface IdleExit {
  /** Says whether all the work is saved. While it is not, it is asked again after each wait. */
  mayExit(): Promise<boolean>
  exit(): void
}

/** Returns a listener for the number of open windows, which exits once that has stayed at 0. */
export function exitWhenIdle(shell: IdleExit): (windowCount: number) => void {
  let timer: NodeJS.Timeout | undefined

  async function tryToExit(): Promise<void> {
    const expired = timer
    const allowed = await shell.mayExit()
    // A window has opened meanwhile.
    if (timer !== expired) return
    if (allowed) shell.exit()
    else wait()
  }

  function wait(): void {
    timer = setTimeout(() => void tryToExit(), GRACE_MS).unref()
  }

  return (windowCount) => {
    clearTimeout(timer)
    timer = undefined
    if (windowCount === 0) wait()
  }
}
