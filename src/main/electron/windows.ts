import { BrowserWindow, screen } from 'electron'
import icon from '../../../build/icons/256x256.png?asset'
import { productName } from '../../../package.json'
import { CHANNELS, type PageEvent } from '../../shared/bridge'
import { WINDOWS, type WindowName } from '../../shared/windows'
import { PRELOAD_FILE } from '../built-files'
import { pageUrl } from './origin'
import type { Placement } from './placement'

/** The pages' own background, so that a window does not flash white. */
const BACKGROUND = '#121019'
/** Room for the frame and the menu bar, which Electron adds to the size of the page. */
const FRAME_ALLOWANCE = 64

/** The game window and the settings window. There is never more than one of each. */
export class Windows {
  readonly #open = new Map<WindowName, BrowserWindow>()

  constructor(private readonly placement: Placement) {}

  showGame(): void {
    if (this.#raise('game')) return
    const window = this.#create('game')
    const { maximised } = this.placement
    this.placement.restore(window)
    this.placement.follow(window)
    // Maximising shows a window, so it has to wait for the page too.
    if (maximised) window.once('ready-to-show', () => window.maximize())
    window.on('closed', () => this.#open.get('settings')?.close())
  }

  showSettings(): void {
    if (this.#raise('settings')) return
    const window = this.#create('settings')
    // On macOS the menu belongs to the app.
    if (process.platform !== 'darwin') window.removeMenu()
  }

  /** On macOS the menu outlives the window, so telling it something may have to open it first. */
  tell(event: PageEvent): void {
    this.showGame()
    const window = this.#open.get('game')
    if (window) send(window, event)
  }

  broadcast(event: PageEvent): void {
    for (const window of this.#open.values()) send(window, event)
  }

  #raise(name: WindowName): boolean {
    const window = this.#open.get(name)
    if (window?.isMinimized()) window.restore()
    window?.focus()
    return window !== undefined
  }

  #create(name: WindowName): BrowserWindow {
    const { width, height, minWidth, minHeight } = WINDOWS[name]
    const room = screen.getPrimaryDisplay().workAreaSize
    const window = new BrowserWindow({
      title: productName,
      // The other systems take the icon from the app itself.
      ...(process.platform === 'linux' && { icon }),
      width: Math.min(width, room.width),
      height: Math.min(height, room.height - FRAME_ALLOWANCE),
      minWidth,
      minHeight,
      useContentSize: true,
      backgroundColor: BACKGROUND,
      show: false,
      webPreferences: {
        preload: PRELOAD_FILE,
        sandbox: true,
        contextIsolation: true,
        nodeIntegration: false,
        spellcheck: false,
      },
    })
    this.#open.set(name, window)
    window.once('ready-to-show', () => window.show())
    window.on('closed', () => this.#open.delete(name))
    window.loadURL(pageUrl(name)).catch((error: unknown) => console.error(error))
    return window
  }
}

function send(window: BrowserWindow, event: PageEvent): void {
  if (window.isDestroyed()) return
  const { webContents } = window
  const deliver = () => webContents.send(CHANNELS.event, event)
  if (webContents.isLoadingMainFrame()) webContents.once('did-finish-load', deliver)
  else deliver()
}
