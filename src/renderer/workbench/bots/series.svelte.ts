import { seedOfGame, USUAL_GAMES, WON, type Batch } from '../../../shared/bots'
import type { GameChoice, OpenLevel } from '../../../shared/programs'
import { randomId } from '../../../base/random-id'
import { client } from '../../bridge/client.svelte'
import type { Borrowed } from '../../classroom/borrowed'
import type { LevelAddress } from '../draft.svelte'

/** What a series needs of the workspace that it belongs to. */
interface Workspace {
  readonly code: string
  readonly level: OpenLevel
  readonly where: LevelAddress
  readonly borrowed?: Borrowed
  run(): Promise<void>
  stop(): void
  forget(): void
  saveCarried(): void
}

/** The games that one seed gives a bot: the one on the stage, and how it did in all of them. */
export class Series {
  first: GameChoice
  /** The game on the stage, counted from 1. */
  game = $state(1)
  /** How that game begins, once the host has said. */
  start = $state.raw<unknown>()
  /** How far the batch that is under way has come. */
  progress = $state.raw<{ readonly played: number; readonly won: number }>()
  batch = $state.raw<Batch>()
  /** The batch before, which had the same games and other code. */
  before = $state.raw<Batch>()
  #code = $state('')
  #ticket: string | undefined

  constructor(private readonly workspace: Workspace) {
    const played = workspace.borrowed?.played
    this.first = $state.raw(played?.choice ?? workspace.level.choice)
    if (!played) return
    // A bot from a class check opens on the game that its row tells of.
    const { batch } = played
    this.batch = batch
    this.#code = workspace.code
    this.game = (batch.stopped ?? batch.problem)?.game ?? 1
  }

  get choice(): GameChoice {
    return { ...this.first, seed: seedOfGame(this.first.seed, this.game) }
  }

  /** Whether the program has changed since the batch. */
  get outdated(): boolean {
    return this.#code !== this.workspace.code
  }

  choose(first: GameChoice): void {
    this.stop()
    this.first = first
    if (!this.workspace.borrowed)
      void client.call('saveChoice', { ...this.workspace.where, choice: first })
    this.batch = this.before = undefined
    void this.show(1)
  }

  async show(game: number): Promise<void> {
    this.game = game
    this.workspace.forget()
    const { choice } = this
    const reply = await client.call('previewGame', { ...this.workspace.where, choice })
    const isCurrent = choice.seed === this.choice.seed && choice.class === this.choice.class
    if (reply.ok && isCurrent) this.start = reply.value
  }

  async watch(game: number): Promise<void> {
    void this.show(game)
    await this.workspace.run()
  }

  /** The next game after the one on the stage that was lost, going round at the end. */
  get nextLost(): number | undefined {
    const { results = [], outcomes = [] } = this.batch ?? {}
    const lost = results.flatMap((at, index) => (outcomes[at]?.kind === WON.kind ? [] : index + 1))
    return lost.find((game) => game > this.game) ?? lost[0]
  }

  /** Returns whether it ran to its end. */
  async play(): Promise<boolean> {
    this.workspace.saveCarried()
    const { code, where } = this.workspace
    const ticket = (this.#ticket = randomId())
    this.workspace.stop()
    this.progress = { played: 0, won: 0 }
    const stopListening = client.listen((event) => {
      if (event.type === 'batch-progress' && event.ticket === this.#ticket) this.progress = event
    })
    const job = { ...where, code, choice: this.first, games: USUAL_GAMES, ticket }
    const reply = await client.call('playGames', job)
    stopListening()
    if (ticket !== this.#ticket) return false
    this.progress = this.#ticket = undefined
    if (!reply.ok) return false
    if (this.outdated) this.before = this.batch
    this.batch = reply.value
    this.#code = code
    return true
  }

  stop(): void {
    if (this.#ticket) void client.call('stopProgram', { ticket: this.#ticket })
    this.progress = this.#ticket = undefined
  }
}
