import { counted } from '../base/words'
import type { Miss } from '../games/kit/course'
import type { GameChoice, ProgramProblem, Remark } from './programs'

export const MAX_GAMES = 1_000_000
/** How many games a bot plays unless it is told otherwise, in the window and on the command line. */
export const USUAL_GAMES = 1000

/** It is the same in the window and on the command line, so that they agree until a seed is chosen. */
export const FIRST_CHOICE: GameChoice = { seed: '1' }

/** Games are counted from 1, and the first has the batch's own seed. */
export const seedOfGame = (seed: string, game: number): string =>
  game === 1 ? seed : `${seed}/${game}`

/** One way for a game to end. */
export type Ending = Omit<Miss, 'message'>

export const WON: Ending = { kind: 'won', title: 'Won' }

export interface GameProblem extends ProgramProblem {
  readonly game: number
}

/** How one bot did over many games. */
export interface Batch {
  /** How many were asked for. Fewer are played if one passes a limit. */
  readonly games: number
  readonly won: number
  /** The endings, in the order in which they first happened. */
  readonly outcomes: readonly (Ending & { readonly count: number })[]
  /** For each game that was played, its place in `outcomes`. */
  readonly results: readonly number[]
  /** The problem of the first game that was lost. */
  readonly problem: GameProblem | null
  /** The problem of the game that passed a limit. */
  readonly stopped: GameProblem | null
  readonly notes: readonly Remark[]
}

/** Rounding never turns a loss into a clean sheet, or a win into none. */
export function describeRate(rate: number): string {
  if (rate > 0.999 && rate < 1 - 1e-12) return '>99.9%'
  return rate > 0 && rate < 0.001 ? '<0.1%' : `${Number((rate * 100).toFixed(1))}%`
}

export interface BatchWords {
  /** Such as "97.9%", or "Stopped early". A batch that ended early has no rate. */
  readonly score: string
  /** Such as "Won 979 of 1,000 games (97.9%)." */
  readonly summary: string
}

/** How a batch went, in the words that every screen and the terminal use. */
export function describeBatch({ games, won, results, stopped }: Batch): BatchWords {
  const played = results.length
  const tally = `Won ${won.toLocaleString('en')} of ${counted(played, 'game')}`
  if (stopped) {
    const where = `game ${stopped.game.toLocaleString('en')} of ${games.toLocaleString('en')}`
    return { score: 'Stopped early', summary: `${tally}. The batch stopped in ${where}.` }
  }
  if (played < games) return { score: 'Did not start', summary: 'It could not start a game.' }
  const score = describeRate(won / games)
  return { score, summary: `${tally} (${score}).` }
}
