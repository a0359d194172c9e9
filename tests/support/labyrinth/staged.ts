import { newEnemy } from '../../../src/games/labyrinth/fight/enemy'
import { planFloors } from '../../../src/games/labyrinth/floors'
import { rules } from '../../../src/games/labyrinth/rules'
import { act, adventureFor, begin, setupFor } from './games'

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

const ROUND_HERO = { health: 100, maxHealth: 100, attack: 10, defence: 10 }
const ROUND_ENEMY = { health: 100, maxHealth: 100, attack: 10, defence: 0, experience: 10 }

/** A hero of Adventure with round figures and all their resource, in the given room. */
export function adventuring(room, { as = 'warrior', hero = {}, perks = [], resource } = {}) {
  const setup = adventureFor()
  const { state, ...run } = before(room, { as, setup, hero: { ...ROUND_HERO, ...hero } })
  const stance = { ...state.stance, resource: resource ?? setup.tables.classes[as].resource.most }
  return go({ ...run, state: { ...state, perks, stance } }, 'east')
}

/** Each enemy is its kind and its next move, such as `'ogre smash'`, or that and fields to override. */
export function against(foes, { kind = 'combat', ...options } = {}) {
  const setup = adventureFor()
  const enemies = foes.map((foe) => {
    const [words, fields] = [foe].flat()
    const [id, intent] = words.split(' ')
    const offset = Math.max(0, setup.tables.enemies[id].pattern.indexOf(intent))
    return { ...enemyOf(id, setup), ...ROUND_ENEMY, intent, offset, ...fields }
  })
  return adventuring({ kind, enemies }, options)
}

/** Each choice is `attack`, `defend` or a skill's id. */
export const plays = (run, ...choices) =>
  choices.reduce(
    (run, id) =>
      act(run, ['attack', 'defend'].includes(id) ? { type: id } : { type: 'skill', skill: id }),
    run,
  )

export const eventsOf = (run, ...types) => run.events.filter(({ type }) => types.includes(type))
