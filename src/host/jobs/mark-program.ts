import type { CodeLevel, Course } from '../../games/kit/course'
import type { GameChoice, WrittenProgram } from '../../shared/programs'
import type { MarkedProgram } from '../../shared/class-calls'
import type { Sandbox } from './sandbox'

/** What a class's programs are checked against. */
export interface Target {
  readonly course: Course
  readonly level: CodeLevel
  /** The games of a bot. Other programs get each setup of their level. */
  readonly series?: { readonly choice: GameChoice; readonly games: number }
}

interface Watching {
  readonly signal?: AbortSignal
  readonly onprogress?: (played: number) => void
}

/** The window and the command both mark with this. A check that is cancelled gives `null`. */
export async function markProgram(
  sandbox: Sandbox,
  { course, level, series }: Target,
  program: WrittenProgram,
  { signal, onprogress = () => undefined }: Watching,
): Promise<MarkedProgram | null> {
  const job = { course: course.id, level, ...program }
  if (series) {
    const batch = await sandbox.playGames({ ...job, ...series }, onprogress, signal)
    return batch && { type: 'batch', ...program, batch, choice: series.choice }
  }
  const verdict = await sandbox.check({ ...job, watch: 'none' }, signal)
  return verdict && { type: 'verdict', ...program, verdict: { ...verdict, trace: null } }
}
