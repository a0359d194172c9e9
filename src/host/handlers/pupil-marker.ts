import type { CodeLevel, Course } from '../../games/kit/course'
import type { Result } from '../../base/result'
import { courses } from '../../games/registry'
import type { MarkedPupil, MarkedWork } from '../../shared/class-calls'
import {
  countStars,
  MAX_PROGRAM_LENGTH,
  type Version,
  type WrittenProgram,
} from '../../shared/programs'
import type { Sandbox } from '../jobs/sandbox'
import { findDocument, type ReadFile } from '../storage/find-document'
import { pageName, type Page } from '../saves/notebook'
import { isVersionsFile, VERSIONS_FILE } from '../saves/program-history'
import { library } from '../library'
import { readPages } from '../saves/begun-pages'
import { LANGUAGE_IDS } from '../../shared/languages'

/** In an honest profile the first that is tried earns the stars. This bounds any other's cost. */
const EARLIER_PROGRAMS_TRIED = 10
const VERDICTS_REMEMBERED = 2000

/** A profile's files, on the disk or in an export. */
export interface ProfileFiles {
  readonly name: string
  /** At least those of its code, from the profile's folder. A failure gives its cause. */
  readonly paths: Result<readonly string[], string>
  readonly read: ReadFile
}

/** A program that was once a level's, with the stars that it is said to have earned. */
type Earlier = Pick<Version, 'code' | 'stars'>

/** Gives a pupil the stars that their programs earn now. Recorded stars only say which to try. */
export class PupilMarker {
  /** By level, language and code. A class's programs for the first levels are much alike. */
  readonly #stars = new Map<string, number>()

  constructor(private readonly sandbox: Sandbox) {}

  /** Gives `null` if it is cancelled. */
  async mark(profile: ProfileFiles, signal: AbortSignal): Promise<MarkedPupil | null> {
    const { pages, problems } = readPages(profile.read)
    const history = readHistory(profile)
    const work: Record<string, MarkedWork> = {}
    for (const course of courses) {
      for (const level of library.codeLevels(course)) {
        const tries: MarkedWork[] = []
        for (const language of LANGUAGE_IDS) {
          const name = pageName({ level: level.id, language })
          const [page, versions = []] = [pages.get(name), history.versions.get(name)]
          if (!page && versions.length === 0) continue
          const judge = (code: string) => this.#starsOf(course, level, { code, language }, signal)
          tries.push({
            ...(await bestWork(page ?? { code: '', stars: 0 }, versions, judge)),
            language,
          })
        }
        if (signal.aborted) return null
        const [best] = tries.toSorted(
          (a, b) => b.stars - a.stars || Number(!a.code) - Number(!b.code),
        )
        if (best)
          work[level.id] = { ...best, recorded: Math.max(...tries.map((each) => each.recorded)) }
      }
    }
    return { name: profile.name, work, problems: [...problems, ...history.problems] }
  }

  async #starsOf(
    course: Course,
    level: CodeLevel,
    { code, language }: WrittenProgram,
    signal: AbortSignal,
  ): Promise<number> {
    if (course.bots || code.trim() === '' || code.length > MAX_PROGRAM_LENGTH) return 0
    const key = `${level.id}\n${language}\n${code}`
    const known = this.#stars.get(key)
    if (known !== undefined) return known
    const verdict = await this.sandbox.check(
      { course: course.id, level, code, language, watch: 'none' },
      signal,
    )
    if (!verdict) return 0
    if (this.#stars.size === VERDICTS_REMEMBERED) this.#stars.clear()
    const stars = countStars(verdict.stars)
    this.#stars.set(key, stars)
    return stars
  }
}

/** `versions` are oldest first. */
async function bestWork(
  page: Page,
  versions: readonly Earlier[],
  judge: (code: string) => Promise<number>,
): Promise<Omit<MarkedWork, 'language'>> {
  const { code: latest, stars: recorded, replaced } = page
  let best = { code: latest, stars: await judge(latest) }
  // The first release kept one spare version, and no record of which code had earned the stars.
  const earlier: Earlier[] = replaced ? [{ code: replaced }, ...versions] : [...versions]
  const likeliest = earlier
    .reverse()
    .filter(({ code }) => code !== latest)
    .sort((a, b) => hopeOf(b, recorded) - hopeOf(a, recorded))
  for (const version of likeliest.slice(0, EARLIER_PROGRAMS_TRIED)) {
    if (hopeOf(version, recorded) <= best.stars) break
    const stars = await judge(version.code)
    if (stars > best.stars) best = { code: version.code, stars }
  }
  return { ...best, latest, recorded }
}

/** A version with no stars of its own may have earned the level's, but comes after one that did. */
const hopeOf = ({ stars }: Earlier, recorded: number): number => stars ?? recorded - 0.5

function readHistory({ paths, read }: ProfileFiles) {
  const versions = new Map<string, Version[]>()
  if (!paths.ok) return { versions, problems: [`Older versions cannot be read: ${paths.error}.`] }
  const problems: string[] = []
  const files = paths.value.filter((path) => isVersionsFile(path) && path.endsWith('.json'))
  for (const path of files.sort()) {
    const found = findDocument(read, path, VERSIONS_FILE)
    const problem = found.ok ? found.value.fault?.message : found.error
    if (problem) problems.push(problem)
    const file = found.ok ? found.value.value : undefined
    if (!file) continue
    const ofLevel = versions.get(file.level) ?? []
    for (const version of file.versions) ofLevel.push(version)
    versions.set(file.level, ofLevel)
  }
  return { versions, problems }
}
