import { client } from '../bridge/client.svelte'
import type { GameUi } from '../common/game-ui'
import { route } from './route.svelte'

export async function startGame(ui: GameUi, seed?: string, level?: string): Promise<void> {
  const reply = await client.call('startRun', { profile: client.profile, game: ui.id, seed, level })
  if (reply.ok) route.show(ui)
}
