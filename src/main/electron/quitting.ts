import { app, dialog } from 'electron'
import { complain, EXIT_FAILED } from '../cli/output'
import { onStopSignal } from '../stop-signals'
import type { Storage } from '../storage/open'
import type { Windows } from './windows'

const CHOICES = { stay: 0, quit: 1 }

/** Why the app may go on quitting. Until there is a reason, a quit waits for the saves. */
type Permission = 'none' | 'all-saved' | 'whatever-is-lost'

/** Holds back every way of ending the app until the work is saved, or the player lets it go. */
export function saveBeforeQuitting(storage: Storage, windows: Windows): void {
  let permission: Permission = 'none'
  let deciding = false

  async function decide(): Promise<Permission> {
    const flushed = await storage.flush()
    if (flushed.ok) return 'all-saved'
    if (permission === 'whatever-is-lost') return permission
    const { response } = await dialog.showMessageBox(windows.showGame(), {
      type: 'warning',
      title: 'Some work is not saved',
      message: 'Quit, and lose the work that is not saved?',
      detail: flushed.error,
      buttons: [`Keep ${app.name} open`, 'Quit anyway'],
      defaultId: CHOICES.stay,
      cancelId: CHOICES.stay,
      noLink: true,
    })
    return response === CHOICES.quit ? 'whatever-is-lost' : 'none'
  }

  /** Decides, unless that is under way already, and calls `proceed` if the app may end. */
  async function whenPermitted(proceed: () => void): Promise<void> {
    if (deciding) return
    deciding = true
    const decided = await decide().finally(() => (deciding = false))
    if (permission !== 'whatever-is-lost') permission = decided
    if (permission !== 'none') proceed()
  }

  let closing: Promise<void> | undefined
  function closeAndExit(): void {
    closing ??= storage.close().then((closed) => {
      if (!closed.ok) complain(closed.error)
      app.exit(closed.ok ? 0 : EXIT_FAILED)
    })
  }

  app.on('before-quit', (event) => {
    if (permission !== 'none') return
    event.preventDefault()
    void whenPermitted(() => app.quit())
  })

  // The windows have closed by now, and a page may have sent more work as it went.
  app.on('will-quit', (event) => {
    event.preventDefault()
    if (permission === 'whatever-is-lost') closeAndExit()
    else void whenPermitted(closeAndExit)
  })

  // A Mac app outlives its windows, and so does its work.
  const endsWithWindow = process.platform !== 'darwin'
  app.on('window-all-closed', () => {
    if (endsWithWindow) app.quit()
  })

  windows.onGameWindow((window) => {
    window.on('close', (event) => {
      if (!endsWithWindow || permission !== 'none') return
      event.preventDefault()
      app.quit()
    })
    // Windows shuts down without `before-quit`. It asks first, which leaves a little time to write.
    const flush = () => void storage.flush()
    window.on('query-session-end', flush).on('session-end', flush)
  })

  // Nobody may be there to answer a question.
  onStopSignal(() => {
    permission = 'whatever-is-lost'
    app.quit()
  })
}
