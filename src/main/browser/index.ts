import { ok, type Result } from '../../games/kit/result'
import { RENDERER_FOLDER } from '../built-files'
import { createHost } from '../host'
import { openStorage, type FolderInUse } from '../storage/open'
import { exitWhenIdle } from './idle-exit'
import { openWindow } from './open-window'
import { startServer } from './server'

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const

/** Starts the host behind a loopback socket, and gives its address. */
export async function startBrowserShell(
  dataFolder: string,
  { opensWindow }: { opensWindow: boolean },
): Promise<Result<string, FolderInUse>> {
  let show = (): void => undefined
  const storage = await openStorage(dataFolder, { showHolder: opensWindow, onShow: () => show() })
  if (!storage.ok) return storage

  const stop = () => {
    server.close()
    void storage.value.close()
  }
  const server = await startServer({
    host: createHost(storage.value.disk),
    pagesFolder: RENDERER_FOLDER,
    onWindowCount: opensWindow ? exitWhenIdle(stop) : () => undefined,
  })
  for (const signal of STOP_SIGNALS) process.once(signal, stop)

  show = () => openWindow(server.url)
  if (opensWindow) show()
  return ok(server.url)
}
