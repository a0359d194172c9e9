import { itemAt } from '../../../base/lists'
import { diceFor } from '../../kit/dice'
import { HEADINGS } from '../../kit/grid'
import { SHOT_CELLS } from '../pitch'
import { rules, THIRDS, type Action, type KickOff, type State } from '../rules'

/** Striker rolls none. */
const DICE = diceFor('', '')

/** The work that a search may still do: a step for each player in each turn. Several searches can share one. */
export interface Allowance {
  steps: number
}

/** A list of moves, a proof that there is none, or neither because the allowance ran out. */
export type Found = readonly Action[] | 'none' | 'unknown'

interface Node {
  /** One for each kick-off that has not yet been scored. */
  readonly states: readonly State[]
  readonly turns: number
  readonly way?: { readonly from: Node; readonly action: Action }
}

/** Whether these moves score. Those after the goal are never made. */
export function scores(kickOff: KickOff, moves: readonly Action[]): boolean {
  let states: readonly State[] | null = [rules.start(kickOff, DICE)]
  for (const action of moves) states &&= afterAction(states, action)
  return states?.length === 0
}

/** Looks for one list of moves that scores in each of the kick-offs, by A* search over them all at once. */
export function findMoves(
  kickOffs: readonly KickOff[],
  mayPass: boolean,
  allowance: Allowance,
): Found {
  const first = kickOffs.map((kickOff) => rules.start(kickOff, DICE))
  const players = Math.max(...kickOffs.map(playersIn))
  const seen = new Set([keyOf(first)])
  /** By the turns that a goal through them is likely to take. */
  const waiting: (Node[] | undefined)[] = [[{ states: first, turns: 0 }]]
  for (let length = 0; length < waiting.length; length++) {
    for (let node = waiting[length]?.pop(); node; node = waiting[length]?.pop()) {
      for (const action of actionsIn(itemAt(node.states, 0).field, mayPass)) {
        allowance.steps -= node.states.length * players
        if (allowance.steps < 0) return 'unknown'
        const states = afterAction(node.states, action)
        if (!states) continue
        const next = { states, turns: node.turns + 1, way: { from: node, action } }
        if (states.length === 0) return movesTo(next)
        const key = keyOf(states)
        if (seen.has(key)) continue
        seen.add(key)
        const likely = next.turns + Math.max(...states.map(stepsToShot))
        ;(waiting[Math.max(length, likely)] ??= []).push(next)
      }
    }
  }
  return 'none'
}

/** The states that play on, or `null` if the action loses in any of them. */
function afterAction(states: readonly State[], action: Action): State[] | null {
  const playing: State[] = []
  for (const state of states) {
    const step = rules.step(state, action, DICE)
    if (!step.ok || rules.outcome(step.value.state) === 'lost') return null
    if (!step.value.state.ending) playing.push(step.value.state)
  }
  return playing
}

const playersIn = (field: KickOff): number =>
  field.kind === 'penalty' ? 1 : 1 + field.defenders.length + field.mates.length

function actionsIn(field: KickOff, mayPass: boolean): readonly Action[] {
  if (field.kind === 'penalty') return THIRDS
  const passes = mayPass ? field.mates.map(({ shirt }) => ({ pass: shirt })) : []
  return ['shoot', 'wait', ...passes, ...HEADINGS]
}

function stepsToShot({ field }: State): number {
  if (field.kind === 'penalty') return 0
  const [row, column] = field.striker
  const toGoalRow = Math.min(...field.goalRows.map((goalRow) => Math.abs(goalRow - row)))
  return toGoalRow + Math.max(0, field.columns - SHOT_CELLS - column)
}

/** Two states with one key have the same future. The tick matters only through each runner's pace. */
const keyOf = (states: readonly State[]): string =>
  states
    .map(({ field, tick }) => {
      if (field.kind === 'penalty') return field.keeper
      const runners = [...field.defenders, ...(field.keeper ? [field.keeper] : [])]
        .filter(({ pace }) => pace > 0)
        .map(({ at, heading, pace }) => `${at[0]}${heading.charAt(0)}${tick % pace}`)
      const mates = field.mates.map(({ at, shirt }) => `${at.join()}#${shirt}`)
      return [field.striker.join(), ...runners, ...mates].join(' ')
    })
    .join('|')

function movesTo(last: Node): Action[] {
  const moves: Action[] = []
  for (let { way } = last; way; way = way.from.way) moves.push(way.action)
  return moves.reverse()
}
