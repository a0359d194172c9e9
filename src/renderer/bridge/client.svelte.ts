import { BRIDGE_NAME, type Bridge, type Disconnection, type PageEvent } from '../../shared/bridge'
import type { CallName, Input, Notice, Reply, Saving, Session } from '../../shared/contract'
import type { CarriedFile } from '../../shared/files'
import type { Player } from '../../shared/player-calls'
import type { Preferences } from '../../shared/preferences'
import { randomId } from '../../base/random-id'
import { createSocketBridge } from './socket-bridge'

declare global {
  interface Window {
    [BRIDGE_NAME]?: Bridge
  }
}

const FAULT_NOTICE = 'fault'

/** This page's connection to the host, and what the host has said of the session. */
class Client {
  readonly #bridge = window[BRIDGE_NAME] ?? createSocketBridge()
  /** It goes with this page's changes, so that the page can tell them from another window's. */
  readonly window = randomId()
  profile = $state('')
  players = $state.raw<readonly Player[]>([])
  version = $state('')
  dataFolder = $state('')
  /** A page is mounted only once the host has given the preferences. */
  preferences = $state.raw() as Preferences
  saving = $state<Saving>('saved')
  /** The saves are in a browser that has not promised to keep them. */
  mayBeCleared = $state(false)
  /** The files that the system has asked the app to open. They may come before the page is mounted. */
  handedFiles = $state.raw<readonly CarriedFile[]>([])
  /** Why this page can no longer be used. */
  stopped = $state<Disconnection>()
  readonly #onSwitch: (() => void)[] = []
  #notices = $state.raw<readonly Notice[]>([])
  /** These notices are the page's own, and the host does not know of them. */
  #ownNotices = $state.raw<readonly Notice[]>([])

  /** Returns whether the host answered. */
  async connect(): Promise<boolean> {
    this.listen((event) => {
      if (event.type === 'notices') this.#notices = event.notices
      if (event.type === 'saving') this.saving = event.saving
      if (event.type === 'session') this.#adopt(event.session)
      if (event.type === 'files') this.handedFiles = [...this.handedFiles, ...event.files]
      if (event.type === 'disconnected') this.stopped = event.cause
      if (event.type === 'preferences' && event.profile === this.profile) {
        this.preferences = event.preferences
      }
    })
    const session = await this.call('session', {})
    if (session.ok) this.#adopt(session.value)
    return session.ok
  }

  /** `undefined` until someone says who is playing. */
  get player(): Player | undefined {
    return this.players.find(({ id }) => id === this.profile)
  }

  /** Calls `forget` just before another profile takes the place of this one. */
  onSwitch(forget: () => void): void {
    this.#onSwitch.push(forget)
  }

  #adopt(session: Session): void {
    if (this.version && session.profile !== this.profile) {
      for (const forget of this.#onSwitch) forget()
    }
    this.profile = session.profile
    this.players = session.players
    this.version = session.version
    this.dataFolder = session.dataFolder
    this.preferences = session.preferences
    this.saving = session.saving
    this.#notices = session.notices
  }

  /** Failures that no screen could put right are shown here, so callers need only handle the rest. */
  async call<Name extends CallName>(name: Name, input: Input<Name>): Promise<Reply<Name>> {
    const reply = await this.#bridge.call(name, input)
    if (!reply.ok && !this.stopped && ['fault', 'bad-request'].includes(reply.error.code)) {
      this.warn({ id: FAULT_NOTICE, message: reply.error.message })
    }
    return reply
  }

  listen(listener: (event: PageEvent) => void): () => void {
    return this.#bridge.listen(listener)
  }

  /** Calls `refresh` now, and whenever one of this profile's games changes, other than by a turn in this window. */
  watchGames(refresh: () => Promise<void>): () => void {
    void refresh()
    return this.listen((event) => {
      const isChange =
        event.type === 'game-changed' || (event.type === 'turn' && event.window !== this.window)
      if (isChange && event.profile === this.profile) void refresh()
    })
  }

  /** Returns whether this shell has a window for them. */
  openSettings(page?: string): boolean {
    this.#bridge.openSettings?.(page)
    return 'openSettings' in this.#bridge
  }

  get notices(): Notice[] {
    // A tab that has given up the saves has a dialog that says so, and cannot save on purpose.
    if (this.stopped === 'other-tab') return []
    return [...this.#notices, ...this.#ownNotices]
  }

  dismiss(id: string): void {
    if (this.#ownNotices.some((notice) => notice.id === id)) this.#drop(id)
    else void this.call('dismissNotice', { id })
  }

  /** Shows a notice of the page's own. */
  warn(notice: Notice): void {
    this.#drop(notice.id)
    this.#ownNotices = [...this.#ownNotices, notice]
  }

  #drop(id: string): void {
    this.#ownNotices = this.#ownNotices.filter((notice) => notice.id !== id)
  }
}

export const client = new Client()
