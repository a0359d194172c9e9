import { client } from '../bridge/client.svelte'
import type { GameUi } from './game-ui'
import { route } from './route.svelte'

type OpenDialog =
  | { kind: 'about' | 'quit' | 'open-file' }
  | { kind: 'comments'; file?: File }
  | { kind: 'new-game'; game: GameUi }
  | { kind: 'help'; game: Pick<GameUi, 'title' | 'Help'> }

/** The game window shows one dialog at a time, whether a button, a key or the menu asked for it. */
class Dialogs {
  open = $state.raw<OpenDialog>()
  /** Where the settings have no window, they lie over any other dialog, at the page of this game. */
  settings = $state.raw<{ game: string | undefined }>()

  readonly close = (): void => {
    this.open = undefined
  }
}

export const dialogs = new Dialogs()

/** Opens the settings on the page of the game that is being played or programmed. */
export function openSettings(): void {
  const game = (route.game ?? route.course)?.id
  if (!client.openSettings(game)) dialogs.settings = { game }
}
