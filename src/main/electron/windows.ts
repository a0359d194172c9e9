import { BrowserWindow, screen } from 'electron'
import { setImmediate } from 'node:timers/promises'
import icon from '../../../resources/icon.png?asset'
import { productName } from '../../../package.json'
import { CHANNELS, type PageEvent } from '../../shared/bridge'
import { settingsHash, WINDOWS, type WindowName } from '../../shared/windows'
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
  readonly #gameWindowListeners: ((window: BrowserWindow) => void)[] = []

  constructor(private readonly placement: Placement) {}

  /** Calls `listener` with each game window that is made from now on. */
  onGameWindow(listener: (window: BrowserWindow) => void): void {
    this.#gameWindowListeners.push(listener)
  }

  get hasGame(): boolean {
    return this.#open.has('game')
  }

  showGame(): BrowserWindow {
    return this.#raise('game') ?? this.#createGame()
  }

  /** `page` is the id of the page of settings to turn to. */
  showSettings(page?: string): void {
    const hash = page === undefined ? '' : settingsHash(page)
    const open = this.#raise('settings')
    if (open) {
      if (hash) setHash(open, hash)
      return
    }
    const window = this.#create('settings')
    // On macOS the menu belongs to the app.
    if (process.platform !== 'darwin') window.removeMenu()
    void load(window, pageUrl('settings') + hash, () => window.show())
  }

  /** On macOS the menu outlives the window, so telling it something may have to open it first. */
  tell(event: PageEvent): void {
    send(this.showGame(), event)
  }

  broadcast(event: PageEvent): void {
    for (const window of this.#open.values()) send(window, event)
  }

  #raise(name: WindowName): BrowserWindow | undefined {
    const window = this.#open.get(name)
    if (window?.isMinimized()) window.restore()
    // This gives the focus too, whereas `focus` would leave a hidden window hidden.
    window?.show()
    return window
  }

  #createGame(): BrowserWindow {
    const window = this.#create('game')
    const { maximised } = this.placement
    this.placement.restore(window)
    this.placement.follow(window)
    window.on('closed', () => this.#open.get('settings')?.close())
    for (const listener of this.#gameWindowListeners) listener(window)
    void load(window, pageUrl('game'), () => {
      // Maximising shows a window, so it has to wait for the page too.
      if (maximised) window.maximize()
      window.show()
    })
    return window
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
    window.on('closed', () => this.#open.delete(name))
    return window
  }
}

/** Calls `show` at the page's first paint or the end of its load, since Wayland may never tell of the paint. */
async function load(window: BrowserWindow, url: string, show: () => void): Promise<void> {
  const painted = new Promise<void>((resolve) => window.once('ready-to-show', () => resolve()))
  await Promise.race([painted, window.loadURL(url).catch(console.error)])
  // Closing a window fails its load before it counts as destroyed, and showing it then is a crash.
  await setImmediate()
  if (!window.isDestroyed()) show()
}

/** `loadURL` would reload a page that is at this address already, and lose what is typed in it. */
function setHash(window: BrowserWindow, hash: string): void {
  // The old hash is cleared first, so that the page hears of this one even if they are the same.
  const script = `history.replaceState(null, '', '#'); location.replace(${JSON.stringify(hash)})`
  window.webContents.executeJavaScript(script).catch(console.error)
}

function send(window: BrowserWindow, event: PageEvent): void {
  if (window.isDestroyed()) return
  const { webContents } = window
  const deliver = () => webContents.send(CHANNELS.event, event)
  if (webContents.isLoadingMainFrame()) webContents.once('did-finish-load', deliver)
  else deliver()
}
