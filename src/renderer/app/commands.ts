import type { Command } from '../../shared/bridge'
import { client } from '../bridge/client.svelte'
import { gameUis } from './registry'
import { dialogs, openSettings } from '../ui/dialogs.svelte'
import { route } from '../ui/route.svelte'

/** Does what a menu item or a shortcut asks. */
export function runCommand(command: Command): void {
  const game = route.game ?? gameUis[0]
  if (command === 'about' || command === 'open-file') {
    dialogs.open = { kind: command }
  } else if (command === 'settings') {
    openSettings()
  } else if (command === 'home') {
    dialogs.close()
    route.show()
  } else if (command === 'history' || command === 'players') {
    dialogs.close()
    route.showPage(command)
  } else if (command === 'help' && route.course) {
    dialogs.open = { kind: command, game: route.course }
  } else if (game && (command === 'help' || client.player)) {
    dialogs.open = { kind: command, game }
  }
}
