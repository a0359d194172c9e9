import { counted } from '../../base/words'
import type { Course } from '../../games/kit/course'
import { good, warning, type Finding, type Proof } from '../../games/kit/editing'
import { programOf, type DraftLevel, type ProgramKey } from '../../shared/drafts'
import type { Verdict } from '../../shared/programs'
import type { StartWorker } from '../ports'
import { SlowQueries } from './query'
import { Sandbox } from './sandbox'

/** Proves a draft: its game searches it, and then the author's own programs are judged on it. */
export class LevelProver {
  readonly #queries: SlowQueries
  readonly #sandbox: Sandbox

  constructor(startWorker: StartWorker) {
    this.#queries = new SlowQueries(startWorker)
    this.#sandbox = new Sandbox(startWorker)
  }

  /** A cancelled proof gives `null`. */
  async prove(course: Course, draft: DraftLevel, signal: AbortSignal): Promise<Proof | null> {
    const proof = await this.#queries.prove({ course: course.id, draft }, signal)
    const format = course.levelFormat
    if (!proof || !format || course.bots) return proof
    if (proof.findings.some(({ tone }) => tone === 'fault')) return proof

    const level = format.compile(format.schema.parse(draft))
    const judge = async (key: ProgramKey) => {
      const program = programOf(draft, key)
      const job = program && { course: course.id, level, ...program, watch: 'none' as const }
      return job && !signal.aborted ? this.#sandbox.check(job, signal) : null
    }
    const [solution, starter] = [await judge('solution'), await judge('starter')]
    if (signal.aborted) return null
    const findings = [...proof.findings, ...describeSolution(solution)]
    if (starter?.passed) findings.push(warning('The starter code passes as it is.'))
    return { ...proof, findings, par: solution?.passed ? solution.statements : undefined }
  }
}

function describeSolution(verdict: Verdict | null): Finding[] {
  if (!verdict) return [warning('It has no solution of yours yet, so its par is not proven.')]
  const { passed, problem, stars, statements } = verdict
  if (!passed) {
    const cause = problem ? ` ${problem.title}, at line ${problem.line}.` : ''
    return [warning(`Your solution does not pass, so par is not proven.${cause}`)]
  }
  const par = good(`Your solution passes, and sets par at ${counted(statements, 'statement')}.`)
  return stars.idea
    ? [par]
    : [par, warning('Your solution does not use all of the idea, so it misses the second star.')]
}
