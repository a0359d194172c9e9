import { client } from '../bridge/client.svelte'
import type { GameUi } from '../ui/game-ui'
import { route } from '../ui/route.svelte'
import { gameUis } from './registry'

/** A second request, made while the host is still building the first game, would give that one up. */
let starting = false

export async function startGame(ui: GameUi, seed?: string, level?: string): Promise<void> {
  if (starting) return
  starting = true
  const reply = await client.call('startRun', { profile: client.profile, game: ui.id, seed, level })
  starting = false
  if (reply.ok) route.show(ui)
  else if (reply.error.code === 'invalid')
    client.warn({ id: 'level', message: reply.error.message })
}

/** Goes back to a game that was given up, and shows it. Returns the reason if it cannot. */
export async function carryOn(game: string, run: string): Promise<string | undefined> {
  const reply = await client.call('carryOn', { profile: client.profile, game, run })
  if (!reply.ok) return reply.error.message
  route.show(gameUis.find(({ id }) => id === game))
  return undefined
}
