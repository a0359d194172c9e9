import { BRIDGE_NAME, type Bridge, type PageEvent } from '../../shared/bridge'
import type { CallName, Input, Notice, Reply } from '../../shared/contract'
import type { Preferences } from '../../shared/preferences'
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
  profile = $state('')
  version = $state('')
  dataFolder = $state('')
  /** A page is mounted only once the host has given them. */
  preferences = $state.raw() as Preferences
  stopped = $state(false)
  #notices = $state.raw<readonly Notice[]>([])
  #faults = $state.raw<readonly Notice[]>([])

  async connect(): Promise<void> {
    this.listen((event) => {
      if (event.type === 'notices') this.#notices = event.notices
      if (event.type === 'disconnected') this.stopped = true
      if (event.type === 'preferences' && event.profile === this.profile) {
        this.preferences = event.preferences
      }
    })
    const session = await this.call('session', {})
    if (!session.ok) return
    this.profile = session.value.profile
    this.version = session.value.version
    this.dataFolder = session.value.dataFolder
    this.preferences = session.value.preferences
    this.#notices = session.value.notices
  }

  /** Failures that no screen could put right are shown here, so callers need only handle the rest. */
  async call<Name extends CallName>(name: Name, input: Input<Name>): Promise<Reply<Name>> {
    const reply = await this.#bridge.call(name, input)
    if (!reply.ok && !this.stopped && ['fault', 'bad-request'].includes(reply.error.code)) {
      this.#faults = [{ id: FAULT_NOTICE, message: reply.error.message }]
    }
    return reply
  }

  listen(listener: (event: PageEvent) => void): () => void {
    return this.#bridge.listen(listener)
  }

  /** Calls `refresh` now, and whenever one of this profile's games changes in any window. */
  watchGames(refresh: () => Promise<void>): () => void {
    void refresh()
    return this.listen((event) => {
      if (event.type === 'game-changed' && event.profile === this.profile) void refresh()
    })
  }

  openSettings(): void {
    this.#bridge.openSettings()
  }

  get notices(): Notice[] {
    return [...this.#notices, ...this.#faults]
  }

  dismiss(id: string): void {
    if (id === FAULT_NOTICE) this.#faults = []
    else void this.call('dismissNotice', { id })
  }
}

export const client = new Client()
