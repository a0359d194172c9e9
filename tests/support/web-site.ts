import { once } from 'node:events'
import { createServer } from 'node:http'
import { join } from 'node:path'
import sirv from 'sirv'
import { ROOT } from './folders'

export const WEB_BUILD = join(ROOT, 'dist', 'web')

/** A school would not give Turnstone a whole site, so every test finds it under a path. */
const PATH = '/computing/year%207/turnstone/'

/** A plain static server. A test changes `folder` to upload a version, and `isUp` to cut the network. */
export async function startSite() {
  const site = { url: '', folder: WEB_BUILD, isUp: true, stop }
  const server = createServer((request, response) => {
    if (!site.isUp) return request.socket.destroy()
    if (!request.url.startsWith(PATH)) return response.writeHead(404).end()
    request.url = request.url.slice(PATH.length - 1)
    sirv(site.folder, { dev: true })(request, response)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  site.url = `http://127.0.0.1:${server.address().port}${PATH}`

  function stop() {
    server.close()
    server.closeAllConnections()
  }
  return site
}
