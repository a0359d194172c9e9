import type { Facts } from '../kit/game'
import { CLASSES, type HeroClass } from './ids'
import type { State } from './state'

/** The deepest floor that each class has set foot on. A class that was never played is left out. */
export type Progress = Partial<Record<HeroClass, number>>

export const facts = ({ hero, setup }: State): Facts =>
  hero ? { name: hero.name, class: hero.class, floor: setup.floor } : {}

export function progress(runs: readonly Facts[]): Progress {
  const deepest: Progress = {}
  for (const run of runs) {
    const heroClass = CLASSES.find((name) => name === run.class)
    if (heroClass) deepest[heroClass] = Math.max(deepest[heroClass] ?? 0, Number(run.floor))
  }
  return deepest
}

/** On the first floor, the hero's name and class are the first two actions. */
export const setupActions = ({ floor = 1 }: Facts): number => (floor === 1 ? 2 : 0)
