import { itemAt } from '../../../base/lists'
import { validate } from '../../../base/schemas'
import { counted } from '../../../base/words'
import { fault, good, unfinished, warning, type Finding, type Proof } from '../../kit/editing'
import { kickOffsOf } from '../kick-offs'
import { compileLevel, levelFileSchema } from '../level-file'
import type { Pitch } from '../pitch'
import type { Action, KickOff } from '../rules'
import { findMoves, scores, type Allowance, type Found } from './search'

/** Counted in steps and not in seconds, so that a level gets the same proof on every computer. */
const ALLOWANCE = { scoring: 3_000_000, oneList: 500_000 }
/** Kick-offs that follow one another are much alike, so the latest few ways are tried before a search. */
const WAYS_REMEMBERED = 6

/** Says whether each kick-off can be scored, and whether one fixed list of moves passes them all. */
export function prove(draft: unknown): Proof {
  const file = validate(levelFileSchema, draft)
  if (!file.ok) return unfinished(file.error)
  const { setups, commands } = compileLevel(file.value)
  const mayPass = commands.includes('passTo')

  const allowance = { steps: ALLOWANCE.scoring }
  const drawings = file.value.pitches?.map(kickOffsOf) ?? []
  const doubts = drawings.flatMap((pitches, index) =>
    checkDrawing(
      pitches,
      drawings.length > 1 ? `kick-off ${index + 1}` : 'the kick-off',
      mayPass,
      allowance,
    ),
  )
  if (doubts.length > 0) return { findings: doubts }

  const moves = findOneList(setups, mayPass)
  return {
    findings: describeSound(setups.length, moves),
    program: typeof moves === 'string' ? undefined : moves.map(statementOf).join('\n'),
  }
}

/** Nothing is said of a drawing whose every start can be scored. */
function checkDrawing(
  pitches: readonly Pitch[],
  name: string,
  mayPass: boolean,
  allowance: Allowance,
): Finding | [] {
  if (pitches.length === 0) return fault(`In ${name}, the runners have no free cells to start on.`)
  // Runners only ever get in the way, and without them a search is quick.
  if (findMoves([withoutRunners(itemAt(pitches, 0))], mayPass, allowance) === 'none') {
    return fault(`There is no way to score in ${name}: no cell with a clear shot can be reached.`)
  }
  let ways: (readonly Action[])[] = []
  for (const pitch of pitches) {
    if (ways.some((way) => scores(pitch, way))) continue
    const way = findMoves([pitch], mayPass, allowance)
    if (way === 'unknown') {
      return warning(
        `There is too much going on in ${name} to prove that it can be scored. A solution of your own proves it.`,
      )
    }
    if (way === 'none') {
      const starts = pitches.length > 1 ? ' for one of the ways that they can start' : ''
      return fault(`There is no way to score in ${name}: the runners always stop it${starts}.`)
    }
    ways = [way, ...ways].slice(0, WAYS_REMEMBERED)
  }
  return []
}

const withoutRunners = (pitch: Pitch): Pitch => ({
  ...pitch,
  defenders: pitch.defenders.filter(({ pace }) => pace === 0),
  keeper: pitch.keeper?.pace ? null : pitch.keeper,
})

/** Solves a few kick-offs together, and adds one that the answer fails, until there is none to add. */
function findOneList(kickOffs: readonly KickOff[], mayPass: boolean): Found {
  const allowance = { steps: ALLOWANCE.oneList }
  const hardest = kickOffs.slice(0, 1)
  for (;;) {
    const moves = findMoves(hardest, mayPass, allowance)
    if (typeof moves === 'string') return moves
    const failed = kickOffs.find((kickOff) => !scores(kickOff, moves))
    if (!failed) return moves
    hardest.push(failed)
  }
}

function describeSound(count: number, moves: Found): Finding[] {
  if (count === 1) {
    return [good('It can be scored. With only one kick-off, a plain list of moves will pass.')]
  }
  const scorable = good(`Each of the ${counted(count, 'kick-off')} can be scored.`)
  if (moves === 'none') {
    return [
      scorable,
      good('No fixed list of moves passes them all, so a program has to ask questions.'),
    ]
  }
  if (moves === 'unknown') {
    return [scorable, good('A long search found no fixed list of moves that passes them all.')]
  }
  const list = `One fixed list of ${counted(moves.length, 'move')} passes them all, so pupils need not ask any question.`
  return [scorable, warning(`${list} Add a kick-off in which it fails.`)]
}

const COMMAND_NAMES = {
  north: 'moveUp',
  east: 'moveRight',
  south: 'moveDown',
  west: 'moveLeft',
  wait: 'wait',
  shoot: 'shootBall',
  left: 'shootLeft',
  middle: 'shootMiddle',
  right: 'shootRight',
}

const statementOf = (action: Action): string =>
  typeof action === 'object' ? `passTo(${action.pass});` : `${COMMAND_NAMES[action]}();`
