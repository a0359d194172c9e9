import type { GameUi } from './game-ui'

type OpenDialog =
  | { kind: 'about' | 'quit' | 'open-file' }
  | { kind: 'new-game'; game: GameUi }
  | { kind: 'help'; game: Pick<GameUi, 'title' | 'Help'> }

/** The game window shows one dialog at a time, whether a button, a key or the menu asked for it. */
class Dialogs {
  open = $state.raw<OpenDialog>()

  readonly close = (): void => {
    this.open = undefined
  }
}

export const dialogs = new Dialogs()
