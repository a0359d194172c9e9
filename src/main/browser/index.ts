import { ok, type Result } from '../../base/result'
import { RENDERER_FOLDER } from '../built-files'
import { complain, EXIT_FAILED } from '../cli/output'
import { createHost } from '../../host'
import { onStopSignal } from '../stop-signals'
import { openStorage, type FolderInUse, type Storage } from '../storage/open'
import { startWorker, stopWorkers } from '../workers'
import { exitWhenIdle } from './idle-exit'
import { openWindow } from './open-window'
import { startServer, type PageServer } from './server'

/** Starts the host behind a loopback socket, and gives its address. */
export async function startBrowserShell(
  dataFolder: string,
  { opensWindow }: { opensWindow: boolean },
): Promise<Result<string, FolderInUse>> {
  let show = (): void => undefined
  const opened = await openStorage(dataFolder, { showHolder: opensWindow, onShow: () => show() })
  if (!opened.ok) return opened
  const storage = opened.value

  let stopping: Promise<void> | undefined
  const exit = () => void (stopping ??= stop(server, storage))
  const server = await startServer({
    host: createHost({ disk: storage.disk, startWorker }),
    pagesFolder: RENDERER_FOLDER,
    onWindowCount: opensWindow
      ? exitWhenIdle({ mayExit: saveOrWarn(storage), exit })
      : () => undefined,
  })
  onStopSignal(exit)

  show = () => openWindow(server.singleUseUrl())
  if (opensWindow) show()
  return ok(server.url)
}

async function stop(server: PageServer, storage: Storage): Promise<void> {
  server.close()
  stopWorkers()
  const closed = await storage.close()
  if (closed.ok) return
  complain(closed.error)
  process.exitCode = EXIT_FAILED
}

/** Makes a check of whether all is saved. It tells the terminal of each new reason why not. */
function saveOrWarn(storage: Storage): () => Promise<boolean> {
  let lastWarning: string | undefined
  return async () => {
    const flushed = await storage.flush()
    if (!flushed.ok && flushed.error !== lastWarning) {
      complain(`${flushed.error} Turnstone keeps running until it can save.`)
      lastWarning = flushed.error
    }
    return flushed.ok
  }
}
