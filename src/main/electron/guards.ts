import { app, session } from 'electron'

/** A page that crashes again this soon would only crash for ever. */
const CRASH_LOOP_MS = 5000

/** Applies to every page that the app will ever have, so no window can be made without it. */
export function guardPages(): void {
  app.on('web-contents-created', (_, contents) => {
    contents.on('will-navigate', (event) => {
      // A page that reloads itself counts as navigating.
      if (event.url !== contents.getURL()) event.preventDefault()
    })
    contents.on('will-attach-webview', (event) => event.preventDefault())
    // Electron would obey in silence, and leave a window that cannot be closed.
    contents.on('will-prevent-unload', (event) => event.preventDefault())
    contents.setWindowOpenHandler(() => ({ action: 'deny' }))
    contents.on('preload-error', (_, file, error) => console.error(`${file} failed:`, error))

    let lastCrash = 0
    contents.on('render-process-gone', (_, { reason }) => {
      if (reason === 'clean-exit' || Date.now() - lastCrash < CRASH_LOOP_MS) return
      lastCrash = Date.now()
      // A reload from inside this event crashes the main process too.
      setImmediate(() => {
        if (!contents.isDestroyed()) contents.reload()
      })
    })
  })
}

/** After the app is ready. */
export function guardSession(): void {
  const { defaultSession } = session
  defaultSession.setPermissionRequestHandler((_contents, _permission, answer) => answer(false))
  defaultSession.setPermissionCheckHandler(() => false)
  // The spell checker would download its dictionaries.
  defaultSession.setSpellCheckerEnabled(false)
  if (process.platform !== 'darwin') defaultSession.setSpellCheckerLanguages([])
}
