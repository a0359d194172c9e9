import type { GameSummary } from '../../shared/contract'
import { client } from './client.svelte'

/** How this player stands in each game, kept up to date. Make it while a component starts. */
export class Summaries {
  all = $state.raw<readonly GameSummary[]>([])

  constructor() {
    $effect(() =>
      client.watchGames(async () => {
        const reply = await client.call('games', { profile: client.profile })
        if (reply.ok) this.all = reply.value
      }),
    )
  }

  of(game: string): GameSummary | undefined {
    return this.all.find(({ id }) => id === game)
  }
}
