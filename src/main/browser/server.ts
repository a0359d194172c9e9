import { timingSafeEqual } from 'node:crypto'
import { once } from 'node:events'
import { createServer, type IncomingMessage } from 'node:http'
import type { AddressInfo } from 'node:net'
import { WebSocketServer, type WebSocket } from 'ws'
import { z } from 'zod'
import { SOCKET_PATH, type CallMessage, type HostMessage } from '../../shared/bridge'
import { MAX_FILE_BYTES } from '../../shared/files'
import type { Host } from '../../host'
import { plainResponse, redirectResponse, servePage, type PageResponse } from '../pages'
import { newSecret, Tickets } from './tickets'

const LOOPBACK = '127.0.0.1'
/** Room for the largest file, in base 64. */
const MAX_MESSAGE_BYTES = 1.5 * MAX_FILE_BYTES
const TICKET_PATH = '/open/'
const FORBIDDEN = 'Open Turnstone at the address that it printed when it started.'

const socketCallSchema: z.ZodType<CallMessage> = z.object({
  id: z.number(),
  name: z.string(),
  input: z.unknown(),
})

export interface PageServer {
  /** It works for as long as the server runs, so it is only for the player's own eyes. */
  readonly url: string
  /** An address that leads to `url`, once. */
  singleUseUrl(): string
  close(): void
}

export interface PageServerOptions {
  readonly host: Host
  readonly pagesFolder: string
  /** Each open window holds one socket. */
  onWindowCount(count: number): void
}

/**
 * Serves the pages and the bridge on loopback. The token is the first part of every path: unlike a
 * cookie it is not sent to other servers on this computer, and a reload keeps it.
 */
export async function startServer(options: PageServerOptions): Promise<PageServer> {
  const server = createServer().listen(0, LOOPBACK)
  await once(server, 'listening')
  const authority = `${LOOPBACK}:${(server.address() as AddressInfo).port}`
  const origin = `http://${authority}`
  const token = newSecret()
  const tickets = new Tickets()

  /** The Host check stops DNS rebinding, and the Origin check stops other sites. */
  const isFromHere = ({ headers }: IncomingMessage): boolean =>
    headers.host === authority && (headers.origin ?? origin) === origin

  /** The path behind the token. */
  function admittedPath(request: IncomingMessage): string | undefined {
    const [, offered = '', path] = /^\/([^/?]*)(\/[^?]*)/.exec(request.url ?? '') ?? []
    return isFromHere(request) && isSecret(offered, token) ? path : undefined
  }

  async function respond(request: IncomingMessage): Promise<PageResponse> {
    const path = admittedPath(request)
    if (path) return servePage(options.pagesFolder, path)
    const { url = '' } = request
    const hasTicket =
      isFromHere(request) &&
      url.startsWith(TICKET_PATH) &&
      tickets.redeem(url.slice(TICKET_PATH.length))
    return hasTicket ? redirectResponse(`/${token}/`) : plainResponse(403, FORBIDDEN)
  }

  server.on('request', (request: IncomingMessage, response) => {
    void respond(request).then(({ status, headers, body }) => {
      response.writeHead(status, headers).end(body)
    })
  })

  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_MESSAGE_BYTES })
  server.on('upgrade', (request, stream, head) => {
    stream.on('error', () => stream.destroy())
    // A browser always names the origin of a socket, so here it may not be missing.
    if (admittedPath(request) !== `/${SOCKET_PATH}` || request.headers.origin !== origin) {
      stream.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n')
      return
    }
    sockets.handleUpgrade(request, stream, head, (socket) => {
      answerCalls(socket, options.host)
      socket.on('close', () => options.onWindowCount(sockets.clients.size))
      options.onWindowCount(sockets.clients.size)
    })
  })
  options.host.listen((event) => sockets.clients.forEach((socket) => send(socket, { event })))

  return {
    url: `${origin}/${token}/`,
    singleUseUrl: () => `${origin}${TICKET_PATH}${tickets.issue()}`,
    close() {
      sockets.clients.forEach((socket) => socket.terminate())
      server.close().closeAllConnections()
    },
  }
}

function isSecret(offered: string, secret: string): boolean {
  const [a, b] = [Buffer.from(offered), Buffer.from(secret)]
  return a.length === b.length && timingSafeEqual(a, b)
}

function answerCalls(socket: WebSocket, host: Host): void {
  socket.on('error', () => socket.terminate())
  socket.on('message', (data: Buffer) => {
    const call = parseCall(data.toString())
    if (!call) {
      socket.close(1007, 'Not a call.')
      return
    }
    void Promise.resolve(host.call(call.name, call.input)).then((reply) => {
      send(socket, { id: call.id, reply })
    })
  })
}

function parseCall(text: string): CallMessage | undefined {
  try {
    return socketCallSchema.parse(JSON.parse(text))
  } catch {
    return undefined
  }
}

function send(socket: WebSocket, message: HostMessage): void {
  socket.send(JSON.stringify(message))
}
