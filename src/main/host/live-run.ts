import { join } from 'node:path'
import type { Facts, Game, Refusal } from '../../games/kit/game'
import type { Result } from '../../games/kit/result'
import { applyEntry, startRun, type Entry, type Run } from '../../games/kit/run'
import type { Turn } from '../../shared/contract'
import { LOG_TURNS } from '../../shared/log'
import type { RunHeader } from '../formats/run-record'
import type { Disk } from '../storage/disk'
import { RunFile } from '../storage/run-file'
import { newId } from './names'

export const RUN_EXTENSION = '.jsonl'

/** A run in memory, kept level with its file. */
export class LiveRun {
  private constructor(
    readonly id: string,
    readonly game: Game,
    readonly header: RunHeader,
    private readonly file: RunFile,
    private present: Run,
    private readonly log: Turn[],
  ) {}

  static start(disk: Disk, folder: string, game: Game, header: RunHeader): LiveRun {
    const id = newId()
    const run = startRun(game.rules, header.setup, header.seed)
    const file = RunFile.create(disk, join(folder, id + RUN_EXTENSION), header)
    return new LiveRun(id, game, header, file, run, [])
  }

  static resume(disk: Disk, folder: string, id: string): LiveRun | undefined {
    const log: Turn[] = []
    const opened = RunFile.open(disk, join(folder, id + RUN_EXTENSION), (run) => remember(log, run))
    if (!opened) return undefined
    const { game, header, run } = opened.replayed
    return new LiveRun(id, game, header, opened.file, run, log)
  }

  get run(): Run {
    return this.present
  }

  get facts(): Facts {
    return this.game.facts?.(this.present.state) ?? {}
  }

  get hasSequel(): boolean {
    return this.present.status === 'won' && this.game.sequel !== undefined
  }

  turnsAfter(seen: number): Turn[] {
    return this.log.filter(({ number }) => number > seen)
  }

  /** An entry is saved before anyone can see its result. A refused one leaves no trace. */
  apply(entry: Entry): Result<Run, Refusal> {
    const next = applyEntry(this.game.rules, this.present, entry)
    if (!next.ok) return next
    this.file.append(entry)
    this.present = next.value
    remember(this.log, next.value)
    return next
  }
}

function remember(log: Turn[], { turns, events }: Run): void {
  if (events.length === 0) return
  log.push({ number: turns, events })
  if (log.length > LOG_TURNS) log.shift()
}
