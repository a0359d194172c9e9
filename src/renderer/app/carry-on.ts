import { client } from '../bridge/client.svelte'
import { gameUis } from './registry'
import { route } from '../ui/route.svelte'

/** Goes back to a game that was given up, and shows it. Returns the reason if it cannot. */
export async function carryOn(game: string, run: string): Promise<string | undefined> {
  const reply = await client.call('carryOn', { profile: client.profile, game, run })
  if (!reply.ok) return reply.error.message
  route.show(gameUis.find(({ id }) => id === game))
  return undefined
}
