import type { Place } from '../../shared/programs'
import type { Played } from '../attempt'

/** `error` is one that the program threw, or a command that was turned down. */
export type Finish = 'won' | 'lost' | 'unfinished' | 'error' | 'limit'

export function finishOf({ attempt, stop, won }: Played): Finish {
  if (won) return 'won'
  if (stop.why === 'limit') return 'limit'
  if (stop.why === 'threw' || attempt.refusal) return 'error'
  return stop.why === 'finished' ? 'unfinished' : 'lost'
}

/** How a program did in one attempt. */
export interface Outcome {
  readonly ending: Finish | 'cannot start'
  /** Where it ended. After a fix, that is still counted in the program as it was before. */
  readonly line: number
  readonly column: number
  /** The names of the commands that it gave. */
  readonly called: readonly string[]
  readonly turns: number
  /** From `Course.distanceToWin`, for a game that has such a measure. */
  readonly distance?: number
}

export const cannotStart = ({ line, column }: Place): Outcome => ({
  ending: 'cannot start',
  line,
  column,
  called: [],
  turns: 0,
})

/** Whether the program itself worked, whatever came of the game. */
export const isSound = (ending: Outcome['ending']): boolean =>
  ending === 'won' || ending === 'lost' || ending === 'unfinished'

/** From worst to best. A fix may leave no attempt in a lower class than it was. */
const CLASSES: Record<Outcome['ending'], number> = {
  'cannot start': 0,
  limit: 1,
  error: 2,
  unfinished: 3,
  lost: 3,
  won: 4,
}

export const isWorse = (before: Outcome['ending'], after: Outcome['ending']): boolean =>
  CLASSES[after] < CLASSES[before]

/** Whether a fix made any difference to an attempt, for better or worse. */
export function differs(before: Outcome, after: Outcome): boolean {
  if (after.ending === 'cannot start') {
    // Any edit can break a program, so only a later error shows that it touched the right place.
    const later = after.line - before.line || after.column - before.column
    return before.ending === 'cannot start' && later > 0
  }
  if (before.ending !== after.ending) return true
  // A trial is cut short sooner, so the commands of two runaways cannot be compared.
  if (before.ending === 'limit') return false
  return before.called.join() !== after.called.join()
}

/** Whether a fix got an attempt further. This is the one definition of that. */
export function isFurther(before: Outcome, after: Outcome): boolean {
  if (isWorse(before.ending, after.ending)) return false
  if (after.ending === 'won') return before.ending !== 'won'
  const gain = (before.distance ?? 0) - (after.distance ?? 0)
  switch (before.ending) {
    case 'cannot start':
      // An error that is still on the same line is the same mistake in another form.
      if (after.ending === 'cannot start') return after.line > before.line
      return after.ending !== 'error' || after.line !== before.line
    case 'limit':
      return isSound(after.ending)
        ? gain >= 0
        : after.ending === 'error' && after.line > before.line
    case 'error':
      return getsPastError(before, after)
    case 'unfinished': {
      // Where nothing measures the distance, playing on is all that there is to go by.
      const playsOn = after.ending === 'unfinished' || before.distance === undefined
      return gain > 0 || (gain === 0 && playsOn && after.turns > before.turns)
    }
    case 'lost':
      return gain > 0
    case 'won':
      return false
  }
}

function getsPastError(before: Outcome, after: Outcome): boolean {
  if (after.turns < before.turns) return false
  if (after.ending === 'error') {
    return after.line > before.line || (after.line < before.line && after.turns > before.turns)
  }
  // An attempt that is lost at once, and above the error, has only been kept from reaching it.
  return after.ending !== 'lost' || after.line >= before.line || after.turns > before.turns + 1
}
