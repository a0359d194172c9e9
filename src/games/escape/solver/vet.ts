import type { Heading } from '../../kit/grid'
import { fail, ok, type Result } from '../../../base/result'
import { hasChance } from '../enemy-moves'
import { LIMITS } from '../limits'
import { retiled, type Room } from '../room'
import { start } from '../state'
import { furnitureOf } from '../tiles'
import {
  describeNoPar,
  describeObstacle,
  describeWrongPar,
  TOO_LARGE,
  type NoPar,
  type Obstacle,
  type Trial,
} from '../words/checks'
import { Budget } from './budget'
import { lookAhead } from './futures'
import { bestChance, winChance } from './odds'
import { shortestWin } from './search'

/** Gives a room its par, if it can have one, or says why it cannot be won. */
export function vet(room: Room): Result<Room, string> {
  const par = parOf(room)
  return par.ok ? ok({ ...room, par: typeof par.value === 'number' ? par.value : null }) : par
}

/** Says why `vet` gives a room no par, or is `null` if it gives one. */
export const whyNoPar = (room: Room): string | null => whyNot(parOf(room))

function whyNot(par: Result<number | NoPar, string>): string | null {
  if (!par.ok) return par.error
  return typeof par.value === 'number' ? null : describeNoPar(par.value)
}

/**
 * For the terminal, which plays a room file whatever it finds. It warns of one that cannot be won or
 * checked, and puts right a par that is wrong. A room that claims no par gets none, as in the lab.
 */
export function inspect(room: Room): { setup: Room; warning: string | null } {
  if (room.par === null) {
    const path = wayOut(room, new Budget())
    const unchecked =
      path.ok && path.value === 'too-large' ? describeNoPar({ kind: 'unchecked' }) : null
    return { setup: room, warning: path.ok ? unchecked : path.error }
  }
  const par = parOf(room)
  if (par.ok && typeof par.value === 'number') {
    const warning = par.value === room.par ? null : describeWrongPar(room.par, par.value)
    return { setup: { ...room, par: par.value }, warning }
  }
  return { setup: { ...room, par: null }, warning: whyNot(par) }
}

function parOf(room: Room): Result<number | NoPar, string> {
  const budget = new Budget()
  const path = wayOut(room, budget)
  if (!path.ok) return path
  if (path.value === 'too-large') return ok({ kind: 'unchecked' })
  return ok(hasChance(room) ? parByOdds(room, path.value.length, budget) : path.value.length)
}

function wayOut(room: Room, budget: Budget): Result<Heading[] | 'too-large', string> {
  const search = (room: Room) => shortestWin(start(room), { budget })
  // Enemies and crates multiply the positions, so a room that fails even without them is settled first.
  const path = search(emptied(room)) && search(room)
  return path ? ok(path) : fail(describeObstacle(obstacleIn(room, budget)))
}

/** The room with floor in place of its enemies and its furniture, which is never harder to win. */
const emptied = (room: Room): Room => ({ ...retiled(room, 'COxyzXYZ', '.'), enemies: [] })

/** Takes all the room's difficulties away, and puts them back one by one until there is no way out. */
function obstacleIn(room: Room, budget: Budget): Obstacle {
  const untimed = { ...room, torch: null }
  const empty = emptied(untimed)
  const blunt = { ...empty, spikeDamage: 0 }
  const open = retiled(blunt, 'D', '.')
  const stages = [
    ['walls', open],
    ['door', blunt],
    ['spikes', empty],
    [furnitureOf(room).any ? 'furniture' : 'enemies', untimed],
  ] as const
  let needed = 0
  for (const [kind, stage] of stages) {
    const path = shortestWin(start(stage), { budget })
    if (path === 'too-large') return { kind: 'unknown' }
    if (path === null) return { kind }
    needed = path.length
  }
  return { kind: 'torch', lasts: room.torch ?? needed, needed }
}

/** Allows more and more turns until best play wins often enough. `shortest` is the luckiest win's length. */
function parByOdds(room: Room, shortest: number, budget: Budget): number | NoPar {
  const longest = Math.max(shortest, Math.min(room.torch ?? Infinity, LIMITS.odds.turns))
  let tried: Trial | null = null
  let states = 0
  for (let spare = 0; tried?.turns !== longest; spare += 1 + Math.floor(spare / 3)) {
    const turns = Math.min(shortest + spare, longest)
    const outlook = lookAhead([start(room)], turns, budget)
    if (!outlook.ok) return { kind: 'too-large', tried, refusal: outlook.error }
    states += outlook.value.states
    if (states > LIMITS.odds.states.quick)
      return { kind: 'too-large', tried, refusal: TOO_LARGE.statesForPar }
    const win = bestChance(outlook.value)
    if (win >= LIMITS.parChance) return fewestFairTurns(room, tried?.turns ?? turns - 1, turns)
    tried = { win, turns }
  }
  return { kind: 'long-odds', tried }
}

/** Halves the gap between a number of turns that is too few for par and one that is enough. */
function fewestFairTurns(room: Room, tooFew: number, enough: number): number {
  if (enough - tooFew === 1) return enough
  const middle = Math.floor((tooFew + enough) / 2)
  const win = winChance(room, middle)
  return win.ok && win.value >= LIMITS.parChance
    ? fewestFairTurns(room, tooFew, middle)
    : fewestFairTurns(room, middle, enough)
}
