import type { AddedPack } from '../../shared/pack-calls'
import { client } from './client.svelte'

/** The packs that users have added, with the player's stars, kept up to date. */
export class AddedPacks {
  /** It is `undefined` until the host has answered. */
  all = $state.raw<readonly AddedPack[]>()

  /** Make it while a component starts. */
  constructor() {
    $effect(() => {
      void this.#refresh()
      return client.listen(({ type }) => type === 'packs-changed' && void this.#refresh())
    })
  }

  async #refresh(): Promise<void> {
    const reply = await client.call('addedPacks', { profile: client.profile })
    if (reply.ok) this.all = reply.value
  }
}

/** Such as "4 of 15 stars". */
export const describeStars = ({ levels }: AddedPack): string =>
  `${levels.reduce((sum, { stars }) => sum + stars, 0)} of ${levels.length * 3} stars`
