import { sum } from 'es-toolkit'
import { counted, listOf } from '../../base/words'
import type { CodeLevel, Course } from '../../games/kit/course'
import { courses } from '../../games/registry'
import type { MarkedPupil, MarkedWork, WorkFailure } from '../../shared/class-calls'
import { latestOf } from '../../shared/class/marks'
import { findMistake } from '../../shared/class/mistakes'
import { LANGUAGE_IDS } from '../../shared/languages'
import { countStars, MAX_PROGRAM_LENGTH, PROGRAM_TOO_LONG } from '../../shared/programs'
import type { Version, WrittenProgram } from '../../shared/programs'
import type { Sandbox } from '../jobs/sandbox'
import type { Library } from '../library'
import { levelOfPage, pageName } from '../saves/notebook'
import { lastWorkedOn, runsOf, type PageOfWork, type PupilWork } from './pupil-work'

/** In an honest profile the first that is tried earns the stars. This bounds any other's cost. */
const EARLIER_PROGRAMS_TRIED = 10
/** In characters of code, which is enough for several hundred pupils. */
const REMEMBERED_CODE = 20_000_000
const UNKNOWN_LEVELS_NAMED = 3

type Judged = Pick<MarkedWork, 'stars' | 'failure'>
type Best = Judged & Pick<MarkedWork, 'code'>

/** A program that was once a level's, with the stars that it is said to have earned. */
type Earlier = Pick<Version, 'code' | 'stars'>

const EMPTY: WorkFailure = { mistake: { kind: 'empty' }, line: null, message: 'It is empty.' }
const TOO_LONG: WorkFailure = {
  mistake: { kind: 'syntax' },
  line: null,
  message: `It is too long: ${PROGRAM_TOO_LONG}.`,
}

/** Gives a pupil the stars that their programs earn now. Recorded stars only say which to try. */
export class PupilMarker {
  /** For each level, by language and code. A class's programs for the first levels are much alike. */
  #known = new WeakMap<CodeLevel, Map<string, Judged>>()
  #knownLength = 0

  constructor(private readonly sandbox: Sandbox) {}

  /** Gives `null` if it is cancelled. */
  async mark(
    { name, pages, problems }: PupilWork,
    library: Library,
    signal?: AbortSignal,
  ): Promise<MarkedPupil | null> {
    const work: Record<string, MarkedWork> = {}
    for (const course of courses) {
      for (const level of library.codeLevels(course)) {
        const tries: MarkedWork[] = []
        for (const language of LANGUAGE_IDS) {
          const page = pages.get(pageName({ level: level.id, language }))
          if (!page) continue
          const judge = (code: string) => this.#judge(course, level, { code, language }, signal)
          tries.push({ ...(await bestOf(page, judge)), ...effortOn(page), language })
        }
        if (signal?.aborted) return null
        const joined = joinLanguages(tries)
        if (joined) work[level.id] = joined
      }
    }
    const unknown = new Set([...pages.keys()].map(levelOfPage).filter((id) => !work[id]))
    return { name, work, problems: [...problems, ...describeUnknown([...unknown])] }
  }

  async #judge(
    course: Course,
    level: CodeLevel,
    { code, language }: WrittenProgram,
    signal?: AbortSignal,
  ): Promise<Judged> {
    if (course.bots) return { stars: 0 }
    if (code.trim() === '') return { stars: 0, failure: EMPTY }
    if (code.length > MAX_PROGRAM_LENGTH) return { stars: 0, failure: TOO_LONG }
    const key = `${language}\n${code}`
    const known = this.#known.get(level)?.get(key)
    if (known) return known
    const job = { course: course.id, level, code, language, watch: 'none' } as const
    const verdict = await this.sandbox.check(job, signal)
    if (!verdict) return { stars: 0 }

    const { problem } = verdict
    const failure = problem && {
      mistake: findMistake(level, verdict),
      line: problem.to > 0 ? problem.line : null,
      message: problem.message,
    }
    const judged = { stars: countStars(verdict.stars), ...(failure && { failure }) }
    this.#remember(level, key, judged)
    return judged
  }

  #remember(level: CodeLevel, key: string, judged: Judged): void {
    if (this.#knownLength > REMEMBERED_CODE) [this.#known, this.#knownLength] = [new WeakMap(), 0]
    this.#knownLength += key.length
    this.#known.set(level, (this.#known.get(level) ?? new Map<string, Judged>()).set(key, judged))
  }
}

async function bestOf(page: PageOfWork, judge: (code: string) => Promise<Judged>): Promise<Best> {
  const { code: latest, stars: recorded, replaced, versions } = page
  let best = { code: latest, ...(await judge(latest)) }
  // The first release kept one spare version, and no record of which code had earned the stars.
  const earlier: Earlier[] = replaced ? [{ code: replaced }, ...versions] : [...versions]
  const likeliest = earlier
    .reverse()
    .filter(({ code }) => code !== latest)
    .sort((a, b) => hopeOf(b, recorded) - hopeOf(a, recorded))
  for (const version of likeliest.slice(0, EARLIER_PROGRAMS_TRIED)) {
    if (hopeOf(version, recorded) <= best.stars) break
    const judged = await judge(version.code)
    if (judged.stars > best.stars) best = { code: version.code, ...judged }
  }
  return best
}

/** A version with no stars of its own may have earned the level's, but comes after one that did. */
const hopeOf = ({ stars }: Earlier, recorded: number): number => stars ?? recorded - 0.5

const effortOn = (page: PageOfWork) => ({
  latest: page.code,
  recorded: page.stars,
  runs: runsOf(page),
  hints: page.hints ?? 0,
  last: lastWorkedOn(page),
})

/** The language that does best stands for the level, or else the last one used. The effort is of all. */
function joinLanguages(tries: readonly MarkedWork[]): MarkedWork | undefined {
  const [best] = tries.toSorted(
    (a, b) =>
      b.stars - a.stars ||
      Number(!a.code) - Number(!b.code) ||
      (b.last ?? '').localeCompare(a.last ?? ''),
  )
  const runs = tries.flatMap((each) => each.runs ?? [])
  return (
    best && {
      ...best,
      recorded: Math.max(...tries.map(({ recorded }) => recorded)),
      runs: runs.length > 0 ? sum(runs) : null,
      hints: Math.max(...tries.map(({ hints }) => hints)),
      last: latestOf(tries.map(({ last }) => last)),
    }
  )
}

function describeUnknown(levels: readonly string[]): string[] {
  if (levels.length === 0) return []
  const more = levels.length - UNKNOWN_LEVELS_NAMED
  const named = [...levels.slice(0, UNKNOWN_LEVELS_NAMED), ...(more > 0 ? [`${more} more`] : [])]
  return [
    `Work on ${counted(levels.length, 'level')} was not judged, for want of the pack: ${listOf(named, 'and')}.`,
  ]
}
