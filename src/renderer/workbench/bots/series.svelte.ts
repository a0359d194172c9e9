import { seedOfGame, WON, type Batch, type Deal } from '../../../shared/bots'
import { client } from '../../bridge/client.svelte'
import type { Desk } from '../desk.svelte'

export const BATCH_GAMES = 1000

/** The games that one seed gives a bot: the one on the stage, and how it did in all of them. */
export class Series {
  first: Deal
  /** The game on the stage, counted from 1. */
  game = $state(1)
  /** How that game begins, once the host has said. */
  start = $state.raw<unknown>()
  /** Of the batch that is under way. */
  progress = $state.raw<{ readonly played: number; readonly won: number }>()
  batch = $state.raw<Batch>()
  /** The wins of the batch before, which had the same games and other code. */
  wonBefore = $state<number>()
  #code = $state('')
  #ticket: string | undefined

  constructor(private readonly desk: Desk) {
    this.first = $state.raw(desk.level.deal)
  }

  get deal(): Deal {
    return { ...this.first, seed: seedOfGame(this.first.seed, this.game) }
  }

  /** Whether the program has changed since the batch. */
  get outdated(): boolean {
    return this.#code !== this.desk.code
  }

  choose(first: Deal): void {
    this.stop()
    this.first = first
    if (!this.desk.borrowed) void client.call('saveDeal', { ...this.desk.where, deal: first })
    this.batch = this.wonBefore = undefined
    void this.show(1)
  }

  async show(game: number): Promise<void> {
    this.game = game
    this.desk.forget()
    const { deal } = this
    const reply = await client.call('previewGame', { ...this.desk.where, deal })
    const isCurrent = deal.seed === this.deal.seed && deal.class === this.deal.class
    if (reply.ok && isCurrent) this.start = reply.value
  }

  async watch(game: number): Promise<void> {
    void this.show(game)
    await this.desk.run()
  }

  /** The next game after the one on the stage that was lost, going round at the end. */
  get nextLost(): number | undefined {
    const { results = [], outcomes = [] } = this.batch ?? {}
    const lost = results.flatMap((at, index) => (outcomes[at]?.kind === WON.kind ? [] : index + 1))
    return lost.find((game) => game > this.game) ?? lost[0]
  }

  /** Returns whether it ran to its end. */
  async play(): Promise<boolean> {
    this.desk.saveCarried()
    const { code, where } = this.desk
    const ticket = (this.#ticket = crypto.randomUUID())
    this.desk.stop()
    this.progress = { played: 0, won: 0 }
    const stopListening = client.listen((event) => {
      if (event.type === 'batch-progress' && event.ticket === this.#ticket) this.progress = event
    })
    const job = { ...where, code, deal: this.first, games: BATCH_GAMES, ticket }
    const reply = await client.call('playGames', job)
    stopListening()
    if (ticket !== this.#ticket) return false
    this.progress = this.#ticket = undefined
    if (!reply.ok) return false
    if (this.outdated && this.batch?.results.length === BATCH_GAMES) this.wonBefore = this.batch.won
    this.batch = reply.value
    this.#code = code
    return true
  }

  stop(): void {
    if (this.#ticket) void client.call('stopPrograms', {})
    this.progress = this.#ticket = undefined
  }
}
