import { isInside, neighbour } from '../../kit/grid'
import { percent } from '../../kit/words'
import type { Advice, Horizon } from '../solver/advice'
import type { ReviewedTurn } from '../solver/review'
import type { View } from '../view'

export const describeHorizon = ({ deadline, by }: Horizon): string =>
  by === 'torch' ? 'before the torch goes out' : `by turn ${deadline}`

export function describeAdvice(advice: Advice, view: View): string {
  if (!advice.best) return `No move escapes ${describeHorizon(advice)}.`
  const ahead = neighbour(view.player.at, advice.best)
  const intoWall = !isInside(view, ahead) || view.tiles[ahead[0]]?.[ahead[1]] === '#'
  const move = intoWall ? `Wait, by bumping ${advice.best}.` : `Step ${advice.best}.`
  return `to escape ${describeHorizon(advice)}. ${move}${view.par ? ' Advice ignores stars.' : ''}`
}

/** A change smaller than this would be shown as 0%. */
const NOTICEABLE = 0.005

export const isMistake = ({ before, chosen }: ReviewedTurn): boolean =>
  before - chosen >= NOTICEABLE

export function describeReviewedTurn(turn: ReviewedTurn): [move: string, luck: string] {
  const { played, better, before, chosen, after } = turn
  let move = `You went ${played}, and no move was better: ${percent(chosen)}.`
  if (better) {
    move = isMistake(turn)
      ? `You went ${played}, which left ${percent(chosen)}. Going ${better} kept ${percent(before)}.`
      : `You went ${played}, a hair worse than ${better}: ${percent(chosen)}.`
  }
  if (Math.abs(after - chosen) < NOTICEABLE) return [move, '']
  return [
    move,
    `${after > chosen ? 'Good luck raised' : 'Bad luck cut'} that to ${percent(after)}.`,
  ]
}
