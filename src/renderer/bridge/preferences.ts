import type { Preferences } from '../../shared/preferences'
import { client } from './client.svelte'

/** The change shows here at once, so that a second one made before the host answers builds on it. */
export async function savePreferences(changes: Partial<Preferences>): Promise<void> {
  const preferences = { ...client.preferences, ...changes }
  client.preferences = preferences
  await client.call('savePreferences', { profile: client.profile, preferences })
}
