import { app, protocol } from 'electron'
import { WINDOWS, type WindowName } from '../../shared/windows'
import { RENDERER_FOLDER } from '../built-files'
import { plainResponse, servePage } from '../pages'

const SCHEME = 'app'
const APP_URL = `${SCHEME}://turnstone/`

/** electron-vite names its server here during `npm run dev`. */
const pagesUrl = (): URL =>
  new URL((!app.isPackaged && process.env.ELECTRON_RENDERER_URL) || APP_URL)

export const pageUrl = (name: WindowName): string => new URL(WINDOWS[name].page, pagesUrl()).href

export function isOwnUrl(address: string): boolean {
  if (!URL.canParse(address)) return false
  // The `origin` of a custom scheme is "null" in Node, so it cannot be compared.
  const [url, own] = [new URL(address), pagesUrl()]
  return url.protocol === own.protocol && url.host === own.host
}

/** Before the app is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true } },
  ])
}

/** After the app is ready. */
export function servePages(): void {
  protocol.handle(SCHEME, async ({ url }) => {
    const { body, ...init } = isOwnUrl(url)
      ? await servePage(RENDERER_FOLDER, new URL(url).pathname)
      : plainResponse(404, 'Not found.')
    return new Response(body, init)
  })
}
