import type { Facts, Level } from '../kit/game'
import { outcome, type State } from './state'
import { recordKey } from './words/levels'

const STARS = ['escaped', 'unhurt', 'par'] as const
export type Star = (typeof STARS)[number]

/** Only a room with a par has stars. */
export function starsOf(state: State): Star[] {
  const { par } = state.room
  if (par === null || outcome(state) !== 'won') return []
  const earned = { escaped: true, unhurt: !state.hurt, par: state.turns <= par }
  return STARS.filter((star) => earned[star])
}

export function facts(state: State): Facts {
  const stars = starsOf(state)
  return stars.length > 0 ? { stars: stars.join(), turns: state.turns } : {}
}

export interface RoomRecord {
  /** Each may have been earned in a different run. */
  readonly stars: readonly Star[]
  readonly fewestTurns: number
}

export interface Progress {
  /** By level id. A generated room is a different one for each seed, so its key is `id seed`. */
  readonly records: Readonly<Record<string, RoomRecord>>
  /** The stars that are earned in the rooms of packs, and how many there are to earn. */
  readonly stars: number
  readonly mostStars: number
}

export function progress(runs: readonly Facts[], levels: readonly Level[]): Progress {
  const generated = new Set(levels.flatMap(({ id, generated }) => (generated ? id : [])))
  const records: Record<string, RoomRecord> = {}
  for (const { level, seed, stars, turns } of runs) {
    if (!level || stars === undefined) continue
    const key = generated.has(String(level))
      ? recordKey(String(level), String(seed))
      : String(level)
    const before = records[key]
    records[key] = {
      stars: STARS.filter(
        (star) => String(stars).split(',').includes(star) || before?.stars.includes(star),
      ),
      fewestTurns: Math.min(Number(turns), before?.fewestTurns ?? Infinity),
    }
  }
  const rooms = levels.filter((level) => !level.generated && !level.followsSettings)
  const stars = rooms.reduce((sum, { id }) => sum + (records[id]?.stars.length ?? 0), 0)
  return { records, stars, mostStars: rooms.length * STARS.length }
}
