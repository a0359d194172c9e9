import type { Facts } from '../kit/game'
import { CLASSES, type HeroClass } from './ids'
import { outcome, type State } from './state'

type ByClass<Value> = Partial<Record<HeroClass, Value>>

/** The deepest floor that each class has set foot on. A class that was never played is left out. */
export type Progress = ByClass<number> & {
  /** The same for Adventure, with whether the class has won it. */
  adventure?: ByClass<{ floor: number; won: boolean }>
}

export function facts(state: State): Facts {
  const { hero, setup, plan } = state
  return {
    ...(hero && { name: hero.name, class: hero.class, floor: plan.number }),
    ...(setup.adventure && { adventure: outcome(state) === 'won' ? 'won' : 'begun' }),
  }
}

export const isClassic = ({ adventure }: Facts): boolean => adventure === undefined

export function progress(runs: readonly Facts[]): Progress {
  const deepest: Progress = {}
  for (const run of runs) {
    const heroClass = CLASSES.find((name) => name === run.class)
    if (!heroClass) continue
    if (isClassic(run)) {
      deepest[heroClass] = Math.max(deepest[heroClass] ?? 0, Number(run.floor))
    } else {
      const { floor = 0, won = false } = deepest.adventure?.[heroClass] ?? {}
      const best = {
        floor: Math.max(floor, Number(run.floor)),
        won: won || run.adventure === 'won',
      }
      deepest.adventure = { ...deepest.adventure, [heroClass]: best }
    }
  }
  return deepest
}

/** A run that makes its hero begins with two actions: the name and the class. */
export const setupActions = (run: Facts): number =>
  isClassic(run) && Number(run.floor) > 1 ? 0 : 2
