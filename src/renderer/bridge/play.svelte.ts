import type { Status } from '../../games/kit/game'
import type { Input, Reply, RunSnapshot, Turn } from '../../shared/contract'
import { LOG_TURNS } from '../../shared/log'
import { client } from './client.svelte'

/** One game's current run, as this window knows it. Every turn is decided by the host. */
export class Play<View = unknown, Event = unknown, Action = unknown> {
  /** `undefined` until the host has answered; `null` when there is no run. */
  run = $state.raw<RunSnapshot<View, Event> | null>()
  /** What the turn just played caused. A run that was merely opened has nothing to animate. */
  events = $state.raw<readonly Event[]>([])
  #queue = Promise.resolve()
  #queued = 0

  constructor(readonly game: string) {}

  get busy(): boolean {
    return this.#queued > 0
  }

  async refresh(): Promise<void> {
    this.#accept(await client.call('currentRun', this.#address))
  }

  async start(seed?: string, level?: string): Promise<void> {
    this.#accept(await client.call('startRun', { ...this.#address, seed, level }))
  }

  async restart(newDice = false): Promise<void> {
    if (this.run)
      this.#accept(await client.call('restartRun', { ...this.#address, run: this.run.id, newDice }))
  }

  async startSequel(): Promise<void> {
    if (this.run)
      this.#accept(await client.call('startSequel', { ...this.#address, run: this.run.id }))
  }

  /** A loss can be taken back too. */
  undo(): Promise<void> {
    return this.#enqueue((turn) => client.call('undo', turn), ['playing', 'lost'])
  }

  act(action: Action): Promise<void> {
    return this.#enqueue((turn) => client.call('act', { ...turn, action }))
  }

  quit(): Promise<void> {
    return this.#enqueue((turn) => client.call('quitRun', turn))
  }

  get #address() {
    return { profile: client.profile, game: this.game }
  }

  /** Quick presses wait their turn, and lapse if the run that they were meant for is over. */
  #enqueue(
    send: (turn: Input<'quitRun'>) => Promise<Reply<'act'>>,
    when: Status[] = ['playing'],
  ): Promise<void> {
    const meantFor = this.run?.id
    this.#queued++
    this.#queue = this.#queue.then(async () => {
      const { run } = this
      if (run && run.id === meantFor && when.includes(run.status)) {
        const reply = await send({
          ...this.#address,
          run: run.id,
          seen: run.steps,
          window: client.window,
        })
        if (reply.ok) this.#accept(reply, reply.value.turns > run.turns ? run.recent : [])
        else if (reply.error.code === 'stale') await this.refresh()
      }
      this.#queued--
    })
    return this.#queue
  }

  #accept(reply: Reply<'currentRun'>, earlier: readonly Turn<Event>[] = []): void {
    if (!reply.ok) return
    const before = this.run
    // The host keeps each game's views and events to that game's runs.
    const run = reply.value as RunSnapshot<View, Event> | null
    // A reply that waited for the disk can come after a later one.
    if (run && run.id === before?.id && run.steps < before.steps) return
    const steps = run && run.id === before?.id ? run.turns - before.turns : undefined
    if (steps !== 0) this.events = steps === 1 ? (run?.recent.at(-1)?.events ?? []) : []
    this.run = run && { ...run, recent: [...earlier, ...run.recent].slice(-LOG_TURNS) }
  }
}
