import { once } from 'node:events'
import { createServer } from 'node:http'

/** A download server of the test's own, on this machine. */
export async function startMirror(answer) {
  const requests = []
  const server = createServer((request, response) => {
    requests.push(request.url)
    answer(response)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    requests,
    close: () => server.close().closeAllConnections(),
  }
}

export const refuse = (response) => response.writeHead(404).end()
export const neverAnswer = () => undefined
