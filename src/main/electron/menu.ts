import { app, Menu, type MenuItemConstructorOptions as Item } from 'electron'
import type { Command } from '../../shared/bridge'
import type { Windows } from './windows'

const SEPARATOR: Item = { type: 'separator' }

export function installMenu(windows: Windows): void {
  const onMac = process.platform === 'darwin'
  const when = (wanted: boolean, ...items: Item[]) => (wanted ? items : [])
  const command = (label: string, name: Command, accelerator?: string): Item => ({
    label,
    accelerator,
    click: () => windows.tell({ type: 'command', command: name }),
  })

  const about = command(`About ${app.name}`, 'about')
  const settings: Item = {
    label: 'Settings…',
    accelerator: 'CmdOrCtrl+,',
    // The game window knows which game's page to ask for.
    click: () =>
      windows.hasGame
        ? windows.tell({ type: 'command', command: 'settings' })
        : windows.showSettings(),
  }

  const macAppMenu: Item = {
    label: app.name,
    submenu: [
      about,
      SEPARATOR,
      settings,
      SEPARATOR,
      { role: 'services' },
      SEPARATOR,
      { role: 'hide' },
      { role: 'hideOthers' },
      { role: 'unhide' },
      SEPARATOR,
      { role: 'quit' },
    ],
  }

  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      ...when(onMac, macAppMenu),
      {
        label: '&Game',
        submenu: [
          command('New Game…', 'new-game', 'CmdOrCtrl+N'),
          command('Open a File…', 'open-file', 'CmdOrCtrl+O'),
          command('All Games', 'home'),
          command('History', 'history'),
          command('Players', 'players'),
          SEPARATOR,
          ...when(onMac, { role: 'close' }),
          ...when(!onMac, settings, SEPARATOR, { role: 'quit' }),
        ],
      },
      // Without these roles, macOS has no copy and paste in text fields.
      { role: 'editMenu' },
      {
        label: '&View',
        submenu: [
          { role: 'togglefullscreen' },
          ...when(!app.isPackaged, SEPARATOR, { role: 'reload' }, { role: 'toggleDevTools' }),
        ],
      },
      ...when(onMac, { role: 'windowMenu' }),
      {
        label: '&Help',
        role: 'help',
        submenu: [command('How to Play', 'help', 'F1'), ...when(!onMac, about)],
      },
    ]),
  )
}

/** Gives every window a browser's right click on text, which Electron leaves out. */
export function installContextMenu(): void {
  app.on('browser-window-created', (_, window) => {
    window.webContents.on('context-menu', (_, { isEditable, selectionText, editFlags, x, y }) => {
      if (!isEditable && !selectionText) return
      const copy: Item = { role: 'copy', enabled: editFlags.canCopy }
      const editing: Item[] = [
        { role: 'cut', enabled: editFlags.canCut },
        copy,
        { role: 'paste', enabled: editFlags.canPaste },
        SEPARATOR,
        { role: 'selectAll', enabled: editFlags.canSelectAll },
      ]
      Menu.buildFromTemplate(isEditable ? editing : [copy]).popup({ window, x, y })
    })
  })
}
