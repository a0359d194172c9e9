import type { Facts } from '../kit/game'
import { outcome, type State } from './state'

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

/** By level id. A generated room is a different one for each seed, so its key is `id seed`. */
export type Progress = Readonly<Record<string, RoomRecord>>

export function progress(runs: readonly Facts[]): Progress {
  const records: Record<string, RoomRecord> = {}
  for (const { level, seed, stars, turns } of runs) {
    if (!level || stars === undefined) continue
    const key = /\/\d+$/.test(String(level)) ? String(level) : `${level} ${seed ?? ''}`
    const before = records[key]
    records[key] = {
      stars: STARS.filter(
        (star) => String(stars).split(',').includes(star) || before?.stars.includes(star),
      ),
      fewestTurns: Math.min(Number(turns), before?.fewestTurns ?? Infinity),
    }
  }
  return records
}
