import type { Preferences } from '../../shared/preferences'
import { client } from './client.svelte'

/** The change shows here at once, so that a second one made before the host answers builds on it. */
export async function savePreferences(changes: Partial<Preferences>): Promise<void> {
  client.preferences = { ...client.preferences, ...changes }
  await client.call('savePreferences', { profile: client.profile, preferences: changes })
}
