import type { Game, Refusal } from '../../games/kit/game'
import { fail, ok, type Result } from '../../base/result'
import type { Entry, Run } from '../../games/kit/run'
import { games } from '../../games/registry'
import { newHeader, type Origin } from '../formats/run-record'
import { newId } from '../../base/ids'
import type { Disk } from '../storage/disk'
import { join } from '../storage/paths'
import { History, HISTORY_FILE, wasPlayed, type Filed } from './history'
import { LiveRun, RUN_EXTENSION } from './live-run'

/** One player's runs: the present one of each game, and the history of the rest. */
export class Runs {
  readonly history: History
  readonly #folder: string
  readonly #current = new Map<Game, LiveRun>()
  /** Every run whose file has been read, or is in the history. */
  readonly #known = new Set<string>()
  #isWhole = false

  constructor(
    private readonly disk: Disk,
    profileFolder: string,
  ) {
    this.#folder = join(profileFolder, 'runs')
    this.history = new History(disk, join(profileFolder, HISTORY_FILE))
    this.readAgain()
  }

  current(game: Game): LiveRun | undefined {
    return this.#current.get(game)
  }

  /** A game has one unfinished run at most, so this gives up the one before. */
  start(game: Game, origin: Origin): LiveRun {
    const id = newId([...this.#known])
    this.#known.add(id)
    const live = LiveRun.start(this.disk, this.#folder, id, game, newHeader(game, origin))
    this.#makeCurrent(live)
    this.#inheritHelp(live)
    return live
  }

  /** The finished runs, oldest first. A loss that was undone is left out, since its game went on. */
  finished(game: Game): Filed[] {
    const past = this.history.of(game.id)
    const undone = new Set([this.current(game)?.header, ...past].map((run) => run?.undoes))
    return past.filter(({ id }) => !undone.has(id))
  }

  apply(live: LiveRun, entry: Entry): Result<Run, Refusal> {
    const next = live.apply(entry)
    if (next.ok) this.history.record([live])
    return next
  }

  /** The runs that `carryOn` takes: those given up, and wins whose sequel was never begun. */
  resumable(game: Game): string[] {
    const past = this.history.of(game.id)
    const followed = new Set([this.current(game)?.header, ...past].map((run) => run?.follows))
    const runs = past.filter((run) =>
      run.status === 'won'
        ? game.sequel?.follows(run.facts) && !followed.has(run.id)
        : run.status === 'quit' && wasPlayed(run),
    )
    return runs.map(({ id }) => id)
  }

  /** Makes an earlier run the present one again, from where it was left. A failure is a sentence. */
  carryOn(game: Game, id: string): Result<LiveRun, string> {
    // An index that cannot be corrected would go on saying that the run was given up.
    const index = this.history.read()
    if (!index.ok) return index
    const current = this.current(game)
    // A run that was given up is opened afresh, since only a file that has been read may be shortened.
    const found = current?.id === id && current.hasSequel ? ok(current) : this.#resume(id)
    if (!found.ok) return found
    const live = found.value
    if (live?.game !== game) return fail('That game’s file is no longer in the data folder.')

    if (live !== current) this.#makeCurrent(live)
    this.history.forget(id)
    if (live.run.status === 'quit') live.reopen([this.history.file])
    this.#inheritHelp(live)
    this.history.record([live])
    return ok(live)
  }

  /** The record of a run, finished or not. */
  recordOf(id: string): Result<Uint8Array | null, string> {
    return isPlainName(id) ? this.disk.read(join(this.#folder, id + RUN_EXTENSION)) : ok(null)
  }

  /**
   * Opens the runs that the history lacks, which are unfinished or ended just before a crash.
   * It does nothing once all of them have been read.
   */
  readAgain(): void {
    this.history.read()
    if (this.#isWhole) return
    const { disk } = this
    const listed = disk.list(this.#folder)
    if (!listed.ok) {
      const path = disk.pathOf(this.#folder)
      disk.reportUnreadable(this.#folder, `The games in ${path} cannot be read: ${listed.error}.`)
      return
    }

    this.#isWhole = true
    const runs = listed.value
      .filter(({ name }) => name.endsWith(RUN_EXTENSION))
      .flatMap(({ name }) => this.#takeIn(name.slice(0, -RUN_EXTENSION.length)) ?? [])
    this.history.record(runs)
    for (const live of runs.reverse().filter(({ run }) => run.status === 'playing')) {
      if (this.#current.has(live.game)) this.apply(live, { end: 'quit' })
      else this.#current.set(live.game, live)
    }
    for (const game of games) this.#offerSequel(game)
    disk.reportRead(this.#folder)
  }

  saveAgain(): void {
    this.history.saveAgain()
    for (const live of this.#current.values()) live.saveAgain()
  }

  #takeIn(id: string): LiveRun | null {
    if (this.#known.has(id)) return null
    const found = this.history.has(id) ? ok(null) : this.#resumeOrRetry(id)
    if (found.ok) this.#known.add(id)
    return found.ok ? found.value : null
  }

  /** A failure is told to the player, and `readAgain` tries again. */
  #resumeOrRetry(id: string): Result<LiveRun | null, string> {
    const found = this.#resume(id)
    const name = join(this.#folder, id)
    if (found.ok) {
      this.disk.reportRead(name)
    } else {
      this.disk.reportUnreadable(name, found.error)
      this.#isWhole = false
    }
    return found
  }

  #resume(id: string): Result<LiveRun | null, string> {
    return isPlainName(id) ? LiveRun.resume(this.disk, this.#folder, id) : ok(null)
  }

  #makeCurrent(live: LiveRun): void {
    const before = this.#current.get(live.game)
    if (before) this.apply(before, { end: 'quit' })
    this.#current.set(live.game, live)
  }

  /** One seed rolls the same dice in every game, so help that showed them in one has helped the next. */
  #inheritHelp(live: LiveRun): void {
    const { level, seed } = live.header
    const wasHelped = this.history
      .of(live.game.id)
      .some((run) => run.unranked && run.level === level && run.seed === seed)
    if (wasHelped && !live.run.aided) this.apply(live, { aid: 'advice' })
  }

  /** A win that offers a sequel still offers it after a restart. */
  #offerSequel(game: Game): void {
    const last = this.history.of(game.id).findLast(wasPlayed)
    if (this.#current.has(game) || last?.status !== 'won') return
    if (!this.resumable(game).includes(last.id)) return
    const found = this.#resumeOrRetry(last.id)
    if (!found.ok || !found.value) return
    this.#current.set(game, found.value)
    // A power cut may have taken the winning turn from the file, which is the truth.
    if (found.value.run.status === 'playing') this.history.forget(last.id)
  }
}

/** An imported history could name any path as a run. */
const isPlainName = (id: string): boolean => !/[/\\]/.test(id)
