import { once } from 'node:events'
import { rm } from 'node:fs/promises'
import { connect, createServer, type Server } from 'node:net'
import { causeOf, errorCode } from '../../base/system-error'

/** Only a host that has hung makes a launch wait this long, and a busy one must not be taken for that. */
const ANSWER_TIMEOUT_MS = 15_000

type Request = 'show' | 'ask'
type Answer = 'holding' | 'deciding'

/**
 * Not in the data folder, whose path may be too long for a socket or on a USB stick, and not in
 * TMPDIR, which differs between a terminal and a desktop launcher.
 */
function socketPath(id: string): string {
  return process.platform === 'win32' ? `\\\\.\\pipe\\turnstone-${id}` : `/tmp/turnstone-${id}.sock`
}

export async function listenAsHost(
  id: string,
  answer: (request: Request) => Answer,
): Promise<Server> {
  const server = createServer((socket) => {
    socket.on('error', () => socket.destroy())
    socket.once('data', (data) => socket.end(answer(String(data) === 'show' ? 'show' : 'ask')))
  })
  // Open to all, so that another user of a shared folder can tell a live host from a dead one.
  server.listen({ path: socketPath(id), readableAll: true, writableAll: true })
  await once(server, 'listening').catch((error: unknown) => {
    throw new Error(`${socketPath(id)} cannot be made (${causeOf(error)})`, { cause: error })
  })
  return server.unref()
}

export function askHost(id: string, request: Request): Promise<Answer | 'silent' | 'gone'> {
  return new Promise((resolve) => {
    const socket = connect(socketPath(id), () => socket.write(request))
    const finish = (answer: Answer | 'silent' | 'gone') => {
      resolve(answer)
      socket.destroy()
    }
    socket.setTimeout(ANSWER_TIMEOUT_MS, () => finish('silent'))
    socket.on('data', (data) => finish(String(data) === 'holding' ? 'holding' : 'deciding'))
    // A connection that drops belonged to a host on its way out, so asking again will settle it.
    socket.on('close', () => finish('deciding'))
    socket.on('error', (error) => {
      const code = errorCode(error)
      if (code === 'ENOENT' || code === 'ECONNREFUSED') finish('gone')
      else if (code !== 'ECONNRESET' && code !== 'EPIPE') finish('silent')
    })
  })
}

export const removeSocket = (id: string): Promise<void> => rm(socketPath(id), { force: true })
