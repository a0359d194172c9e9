import { newEnemy } from '../../../src/games/labyrinth/fight/enemy'
import { planFloors } from '../../../src/games/labyrinth/floors'
import { rules } from '../../../src/games/labyrinth/rules'
import { act, begin, setupFor } from './games'

/** A new hero at the gate, with the given room to the east. `hero` overrides the hero's fields. */
export function before(
  room,
  { as = 'warrior', hero = {}, seed = 'staged', setup = setupFor() } = {},
) {
  const run = begin(as, seed, setup)
  const plain = {
    hint: 'silence',
    variant: 0,
    visited: false,
    spent: false,
    enemies: [],
    dilemma: null,
    offer: [],
  }
  const rooms = run.state.rooms.map(() => ({ ...plain, kind: 'start', doors: [] }))
  rooms[0] = { ...rooms[0], visited: true, doors: ['east'] }
  rooms[1] = { ...plain, doors: ['west'], ...room }
  return {
    ...run,
    state: { ...run.state, rooms, at: 0, cameFrom: 0, hero: { ...run.state.hero, ...hero } },
  }
}

export const go = (run, heading) => act(run, { type: 'go', heading })

export const inRoom = (room, options) => go(before(room, options), 'east')

/** An enemy as the first floor of a setup would deal it. */
export const enemyOf = (kind, setup) => newEnemy(kind, setup, planFloors(setup)[0].strength)

/** `enemy` overrides the enemy's fields. */
export function facing(kind, { enemy = {}, ...options } = {}) {
  const foe = { ...enemyOf(kind, options.setup ?? setupFor()), ...enemy }
  return inRoom({ kind: kind === 'dragon' ? 'boss' : 'combat', enemies: [foe] }, options)
}

/** Each choice is a type, or a type and an item: `'attack'`, `'equip rusty-sword'`. */
export function does(run, ...choices) {
  return choices.reduce((run, choice) => {
    const [type, item] = choice.split(' ')
    return act(run, item ? { type, item } : { type })
  }, run)
}

export const see = (run) => rules.view(run.state)

export const damageOf = (run, type) =>
  run.events.filter((event) => event.type === type).map(({ damage }) => damage)

/** A hero who cannot lose and barely scratches, for watching an enemy at length. */
export const DUMMY = { health: 9999, maxHealth: 9999, attack: 1 }
