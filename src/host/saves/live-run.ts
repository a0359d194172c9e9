import { isEqual } from 'es-toolkit'
import type { Facts, Game, Level, Refusal } from '../../games/kit/game'
import { ok, type Result } from '../../base/result'
import { applyEntry, startRun, trailOf, type Entry, type Run } from '../../games/kit/run'
import type { Turn } from '../../shared/contract'
import { LOG_TURNS } from '../../shared/log'
import type { RunHeader } from '../formats/run-record'
import type { Disk } from '../storage/disk'
import { join } from '../storage/paths'
import { RunFile } from '../storage/run-file'
import { library } from '../library'
import { shownTurn } from './shown-turn'

export const RUN_EXTENSION = '.jsonl'

/** A run in memory, kept level with its file. */
export class LiveRun {
  /** Every turn asks, and making a setup each time would leave more garbage than the turn itself. */
  #compared: { readonly settings: object; readonly outdated: boolean } | undefined

  private constructor(
    readonly id: string,
    readonly game: Game,
    readonly header: RunHeader,
    private readonly file: RunFile,
    private present: Run,
  ) {}

  static start(disk: Disk, folder: string, id: string, game: Game, header: RunHeader): LiveRun {
    const run = startRun(game.rules, header.setup, header.seed)
    const file = RunFile.create(disk, join(folder, id + RUN_EXTENSION), header)
    return new LiveRun(id, game, header, file, run)
  }

  /** `null` is a run that is not there, or cannot be played here. A failure is a sentence. */
  static resume(disk: Disk, folder: string, id: string): Result<LiveRun | null, string> {
    const opened = RunFile.open(disk, join(folder, id + RUN_EXTENSION))
    if (!opened.ok) return opened
    if (!opened.value) return ok(null)
    const { game, header, run } = opened.value.replayed
    return ok(new LiveRun(id, game, header, opened.value.file, run))
  }

  get run(): Run {
    return this.present
  }

  get facts(): Facts {
    return this.game.facts?.(this.present.state) ?? {}
  }

  get shownTurn(): number {
    return shownTurn(this.game, this.facts, this.present.turns)
  }

  /** It had help that keeps it out of the records. */
  get unranked(): boolean {
    return this.present.aided && (this.game.aids?.costRecord(this.present.state) ?? false)
  }

  /** The name of the preset that it was played with, if its level goes by the settings. */
  get settingsName(): string | undefined {
    if (!this.#settingsLevel) return undefined
    return this.game.presets.find(({ settings }) => this.#isSetUpBy(settings))?.name ?? 'Custom'
  }

  get hasSequel(): boolean {
    return this.present.status === 'won' && (this.game.sequel?.follows(this.facts) ?? false)
  }

  /** These settings would set its level up otherwise. */
  isOutdatedBy(settings: object): boolean {
    if (this.#compared?.settings !== settings) {
      this.#compared = { settings, outdated: !this.#isSetUpBy(settings) }
    }
    return this.#compared.outdated
  }

  /** Its level, if that goes by the settings. */
  get #settingsLevel(): Level | undefined {
    const level = library.findLevel(this.game, this.header.level)
    return level?.followsSettings ? level : undefined
  }

  #isSetUpBy(settings: object): boolean {
    const { setup, seed } = this.header
    const level = this.#settingsLevel
    const own = this.game.underNewestRules?.(setup) ?? setup
    return !level || isEqual(level.setup(settings, seed), own)
  }

  turnsAfter(seen: number): Turn[] {
    const uncounted = this.game.setupActions?.(this.facts) ?? 0
    return trailOf(
      this.game.rules,
      this.present,
      Math.min(LOG_TURNS, this.present.turns - seen),
    ).flatMap(({ turns, events }) =>
      events.length > 0 ? { number: turns - uncounted, events } : [],
    )
  }

  /** An entry is saved before anyone can see its result. A refused one leaves no trace. */
  apply(entry: Entry): Result<Run, Refusal> {
    const next = applyEntry(this.game.rules, this.present, entry)
    if (!next.ok) return next
    this.file.append(entry)
    this.present = next.value
    return next
  }

  /** Takes back giving up. `after` names the files that must be saved first. */
  reopen(after: string[]): void {
    this.file.reopen(after)
    this.present = { ...this.present, status: 'playing' }
  }

  saveAgain(): void {
    this.file.saveAgain()
  }
}
