import { sameCell, type Heading } from '../../kit/grid'
import { counted, percent } from '../../../base/words'
import type { Advice } from '../solver/advice'
import type { Horizon } from '../solver/horizon'
import {
  isLuck,
  isMistake,
  isNoticeable,
  type Review,
  type ReviewedTurn,
} from '../solver/reviewed-turn'
import type { View } from '../view'

/** What a chance is of, such as "escape before the torch goes out". */
function goalOf(horizon: Horizon): string {
  switch (horizon.kind) {
    case 'none':
      return 'escape'
    case 'torch':
      return 'escape before the torch goes out'
    case 'within':
      return `escape within ${counted(horizon.turns, 'turn')}`
    case 'by':
      return `escape by turn ${horizon.turn}`
  }
}

/** It follows the chance, which is shown larger. */
export function describeAdvice({ horizon, best }: Advice, view: View): string {
  const chance = `to ${goalOf(horizon)}.`
  if (!best) return `${chance} No move does it.`
  return `${chance} ${describeBestMove(best, view)}${view.par ? ' Advice ignores stars.' : ''}`
}

/** Whether a room without chance can still be won, which gives away no move. */
export function describeHope({ win, turnsToUndo }: Advice): string {
  if (win > 0) return 'This room can still be won.'
  const remedy = turnsToUndo
    ? `Undo ${counted(turnsToUndo, 'turn')}, or restart.`
    : 'Undo, or restart.'
  return `This room can no longer be won. ${remedy}`
}

export function describeBestMove(best: Heading, { landings, player, things }: View): string {
  const landing = landings[best]
  if (sameCell(landing, player.at)) return `Wait, by bumping ${best}.`
  const pushes = things.some(({ tile, at }) => tile === 'crate' && sameCell(at, landing))
  return pushes ? `Push ${best}.` : `Step ${best}.`
}

export const describeHorizon = (horizon: Horizon): string =>
  `These are the chances to ${goalOf(horizon)}, by best play.`

function describeMove(turn: ReviewedTurn): string {
  const { played, best, before, chosen } = turn
  if (isMistake(turn))
    return `You went ${played}, which left ${percent(chosen)}. Going ${best} kept ${percent(before)}.`
  return isNoticeable(before, chosen)
    ? `You went ${played}, which left ${percent(chosen)}, but may have cost only time.`
    : `You went ${played}, and no move was clearly better: ${percent(chosen)}.`
}

function describeLuck({ chosen, after }: ReviewedTurn): string {
  return after > chosen
    ? `Good luck raised that to ${percent(after)}.`
    : `Bad luck cut that to ${percent(after)}.`
}

export const describeReviewedTurn = (turn: ReviewedTurn): string[] =>
  isLuck(turn) ? [describeMove(turn), describeLuck(turn)] : [describeMove(turn)]

/** What holds for the review as a whole: that it leaves out early turns, or found no mistake. */
export function describeReview({ turns, costliest }: Review): string[] {
  const [first] = turns
  if (!first) return ['No move was made in this game.']
  return [
    first.number > 1 && `This review begins at turn ${first.number}.`,
    costliest === null && 'None of these moves was a clear mistake.',
    costliest === null && first.view.par !== null && 'A review does not look at stars.',
  ].filter((sentence) => sentence !== false)
}
