import type { CallName, HostEvent, Input, Reply } from './contract'
import type { CarriedFile } from './files'

/** What a native menu can ask of the game window. The page has its own way to each. */
export type Command =
  'home' | 'new-game' | 'open-file' | 'history' | 'players' | 'settings' | 'help' | 'about'

export type PageEvent =
  | HostEvent
  | { readonly type: 'command'; readonly command: Command }
  /** The system has been asked to open them, as by a double click. */
  | { readonly type: 'files'; readonly files: readonly CarriedFile[] }
  | { readonly type: 'disconnected'; readonly cause: Disconnection }

/** The host has ended, or another tab of the web build has taken the saves. */
export type Disconnection = 'stopped' | 'other-tab'

/** All that a page can reach. Each window shell supplies one. */
export interface Bridge {
  call<Name extends CallName>(name: Name, input: Input<Name>): Promise<Reply<Name>>
  /** Returns the function that stops listening. */
  listen(listener: (event: PageEvent) => void): () => void
  /**
   * Opens the settings window, or brings it up. `page` reaches it as `location.hash`, such as
   * `#labyrinth`, with a `hashchange` if it was open already. Where a shell has no such window, they are a dialog.
   */
  openSettings?(page?: string): void
  /** Asks where to save a file, and reports a failure. Where a shell has none, the page downloads the file. */
  saveFile?(name: string, bytes: Uint8Array): Promise<void>
}

/** The name under which Electron's preload puts the bridge on `window`. */
export const BRIDGE_NAME = 'turnstone'

export const CHANNELS = {
  call: 'turnstone:call',
  event: 'turnstone:event',
  openSettings: 'turnstone:open-settings',
  saveFile: 'turnstone:save-file',
} as const

/** The browser shell's socket, beside its pages. */
export const SOCKET_PATH = 'bridge'

/** What crosses the socket, or goes to the web build's worker. */
export interface CallMessage {
  readonly id: number
  readonly name: string
  readonly input?: unknown
}

export type HostMessage =
  { readonly id: number; readonly reply: Reply<CallName> } | { readonly event: PageEvent }
