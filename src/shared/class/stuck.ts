import { groupBy, sum } from 'es-toolkit'
import { counted } from '../../base/words'
import type { MarkedPupil, MarkedWork } from '../class-calls'
import { LANGUAGES } from '../languages'
import type { ListedLevel } from '../packs'
import { describeMistake, type Mistake } from './mistakes'

export interface StuckPupil<Pupil> {
  readonly pupil: Pupil
  readonly work: MarkedWork
}

export interface StuckGroup<Pupil> {
  readonly mistake: Mistake
  /** Whoever has tried hardest is first. */
  readonly pupils: readonly StuckPupil<Pupil>[]
}

export interface StuckLevel<Pupil> {
  readonly level: ListedLevel
  /** The largest is first. */
  readonly groups: readonly StuckGroup<Pupil>[]
  readonly stuck: number
  readonly passed: number
}

/** Who has begun a level and not passed it, by their mistake. The level that holds up the most is first. */
export function findStuck<Pupil extends { readonly marks?: MarkedPupil }>(
  pupils: readonly Pupil[],
  levels: readonly ListedLevel[],
): StuckLevel<Pupil>[] {
  const found = levels.map((level) => {
    const begun = pupils.flatMap((pupil) => {
      const work = pupil.marks?.work[level.id]
      return work ? { pupil, work } : []
    })
    const failing = begun
      .flatMap((each) => (each.work.failure ? { ...each, mistake: each.work.failure.mistake } : []))
      .sort((a, b) => (b.work.runs ?? 0) - (a.work.runs ?? 0) || b.work.hints - a.work.hints)
    const groups = Object.values(groupBy(failing, ({ mistake }) => JSON.stringify(mistake)))
      .flatMap((pupils) => (pupils[0] ? { mistake: pupils[0].mistake, pupils } : []))
      .sort((a, b) => b.pupils.length - a.pupils.length)
    const passed = sum(begun.map(({ work }) => Number(work.stars > 0)))
    return { level, groups, stuck: failing.length, passed }
  })
  return found.filter(({ stuck }) => stuck > 0).sort((a, b) => b.stuck - a.stuck)
}

/** Its code is spelt as the pupils write it, if they all use one language. */
export function describeGroup({ mistake, pupils }: StuckGroup<unknown>): string {
  const words = describeMistake(mistake, pupils.length)
  const [language, another] = new Set(pupils.map(({ work }) => work.language))
  return language && !another ? LANGUAGES[language].prose(words) : words
}

/** Such as "7 runs, 2 hints". The first release counted neither. */
export const describeEffort = ({ runs, hints }: MarkedWork): string =>
  runs === null ? 'runs not recorded' : `${counted(runs, 'run')}, ${counted(hints, 'hint')}`

/** What the pupil was told when they ran it. Code stands between backticks. */
export function describeFailure({ failure, language }: MarkedWork): string {
  if (!failure) return ''
  const hasLine = failure.line !== null && language !== 'blocks'
  return hasLine ? `Line ${failure.line}: ${failure.message}` : failure.message
}
