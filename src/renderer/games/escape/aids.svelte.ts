import { client } from '../../bridge/client.svelte'

/** Whether the danger overlay is shown. It costs no record, and stays as it is from room to room. */
export const overlay = $state({ shown: true })
client.onSwitch(() => (overlay.shown = true))

/** How much advice is shown: none, a nudge about the room's idea, or the best move. */
export type AdviceDepth = 'off' | 'nudge' | 'move'
