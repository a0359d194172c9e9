import { client } from '../bridge/client.svelte'
import { route } from './route.svelte'

/** Opens the settings on the page of the game that is being played or programmed. */
export function openSettings(): void {
  client.openSettings((route.game ?? route.course)?.id)
}
