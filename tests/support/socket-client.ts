import { once } from 'node:events'
import WebSocket from 'ws'

/** Talks to a running browser shell as its page would. Calls give their value, or throw. */
export async function connect(url) {
  const socket = new WebSocket(`${url.replace('http', 'ws')}bridge`, {
    origin: new URL(url).origin,
  })
  const waiting = new Map()
  const events = []
  socket.on('message', (data) => {
    const { id, reply, event } = JSON.parse(data)
    if (event) events.push(event)
    else if (reply.ok) waiting.get(id).resolve(reply.value)
    else waiting.get(id).reject(new Error(reply.error.message))
    waiting.delete(id)
  })
  socket.on('error', () => socket.terminate())
  socket.on('close', () => waiting.forEach(({ reject }) => reject(new Error('Disconnected'))))
  await once(socket, 'open')

  let lastId = 0
  const call = (name, input = {}) =>
    new Promise((resolve, reject) => {
      waiting.set(++lastId, { resolve, reject })
      socket.send(JSON.stringify({ id: lastId, name, input }), (error) => {
        if (error) reject(new Error('Disconnected'))
      })
    })
  const session = await call('session')
  const escape = (name, input = {}) =>
    call(name, { profile: session.profile, game: 'escape', ...input })
  return {
    session,
    events,
    call,
    escape,
    act: (run, action) => escape('act', { run: run.id, seen: run.steps, action }),
    close: () => socket.terminate(),
  }
}

/** Walking up and down the first column of this room never ends the game. */
export const ENDLESS = { bugDamage: 0, monsterDamage: 0 }
