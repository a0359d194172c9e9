import { diceFor } from '../../kit/dice'
import { retiled, type Room } from '../room'
import { Budget } from '../solver/budget'
import { shortestWin } from '../solver/search'
import { start } from '../state'
import { furnitureOf } from '../tiles'
import { endlessTitle } from '../words/levels'
import { candidate } from './candidate'
import { anyHabitWins } from './habits'
import { RECIPES, type Difficulty, type Recipe } from './recipes'

/** A candidate that takes more steps of search than this to prove is dropped, which keeps the wait short. */
const QUICK_SEARCH_STEPS = 24_000
/** After this many candidates each, the par that is asked for shrinks by a turn. */
const PATIENCE = 100

/** Uses only whole numbers and the dice, so a seed gives the same room on every machine. */
export function generateRoom(title: string, seed: string, difficulty: Difficulty): Room {
  const recipe = diceFor(seed, `${difficulty} recipe`).pick<Recipe>(RECIPES[difficulty])
  for (let attempt = 0; ; attempt++) {
    const room = candidate(title, recipe, diceFor(seed, `${difficulty} room ${attempt}`))
    const path = isPromising(room, recipe) && search(room)
    const leastPar = recipe.leastPar - Math.floor(attempt / PATIENCE)
    if (!Array.isArray(path) || path.length < leastPar) continue
    const suits =
      difficulty === 'easy'
        ? isEasy(room, path.length)
        : Array.from(recipe.needs).every((letter) => search(retiled(room, letter, '#')) === null) &&
          !anyHabitWins(room)
    if (suits) return { ...room, par: path.length }
  }
}

export const endlessRoom = (difficulty: Difficulty, seed: string): Room =>
  generateRoom(endlessTitle(difficulty), seed, difficulty)

const search = (room: Room, unhurt = false) =>
  shortestWin(start(room), { unhurt, budget: new Budget(QUICK_SEARCH_STEPS) })

/** Where the crate is to do the work, it must be able to with nobody about. That is quick to tell. */
function isPromising(room: Room, { enemies }: Recipe): boolean {
  const hasWorkAlone = furnitureOf(room).crates.length > 0 && enemies.length > 0
  return !hasWorkAlone || Array.isArray(search({ ...room, enemies: [] }))
}

/** The enemies are in the way, but care alone gets past them, and the spikes can be avoided. */
function isEasy(room: Room, par: number): boolean {
  const walk = search({ ...room, enemies: [] })
  return (
    Array.isArray(walk) &&
    walk.length < par &&
    Array.isArray(search(room, true)) &&
    anyHabitWins(room)
  )
}
