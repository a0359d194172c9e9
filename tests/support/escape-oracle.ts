import fc from 'fast-check'
import { rules } from '../../src/games/escape/rules'
import { HEADINGS } from '../../src/games/kit/grid'
import { mapped } from './escape'

// Slow answers that use only `rules.step`, and so share no mistake with the solver.

/** Every way that a real turn can go, found by loading the dice. */
export function waysOf(state, action, picks = []) {
  let [rolls, chance, choices] = [0, 1, 0]
  function sample(ways) {
    if (rolls === picks.length) choices = ways.length
    const way = ways[picks[rolls++] ?? 0]
    chance *= way.chance
    return way.value
  }
  const { value } = rules.step(state, action, { sample })
  if (rolls === picks.length) return [{ chance, ...value }]
  return [...Array(choices).keys()].flatMap((pick) => waysOf(state, action, [...picks, pick]))
}

const keyOf = ({ room, turns, player, health, used, enemies }) =>
  [
    [room.torch && turns, player.at, health],
    room.enemies.map(({ kind, route }, index) => [
      enemies[index].at,
      route ? turns % route.length : kind !== 'hunter' && enemies[index].heading,
    ]),
    used,
  ].join()

const graphs = new WeakMap()

/** Each position is played only once, however many numbers of turns it is asked about. */
function nodeOf(state) {
  if (!graphs.has(state.room)) graphs.set(state.room, new Map())
  const [nodes, key] = [graphs.get(state.room), keyOf(state)]
  if (!nodes.has(key)) nodes.set(key, { state, wins: [] })
  return nodes.get(key)
}

const movesOf = (node) =>
  (node.moves ??= HEADINGS.map((heading) =>
    waysOf(node.state, heading).map(({ chance, state }) => ({
      chance,
      state,
      outcome: rules.outcome(state),
    })),
  ))

function worth(ways, turns) {
  let sum = 0
  for (const way of ways) {
    if (way.outcome === 'won') sum += way.chance
    else if (way.outcome === 'playing' && turns > 1)
      sum += way.chance * winOf((way.node ??= nodeOf(way.state)), turns - 1)
  }
  return sum
}

const winOf = (node, turns) =>
  (node.wins[turns] ??= Math.max(...movesOf(node).map((ways) => worth(ways, turns))))

/** The chance that best play wins within so many more turns. */
export const bruteForce = (state, turns) =>
  rules.outcome(state) === 'playing' && turns > 0
    ? winOf(nodeOf(state), turns)
    : Number(rules.outcome(state) === 'won')

/** The chance that best play wins within so many more turns, if it begins with this move. */
export const bruteForceAfter = (state, heading, turns) =>
  worth(movesOf(nodeOf(state))[HEADINGS.indexOf(heading)], turns)

const enemy = (...habits) =>
  fc
    .record({
      at: fc.constantFrom([0, 2], [1, 1], [2, 2]),
      damage: fc.constantFrom(0, 1, 'all', 'all'),
      habit: fc.constantFrom(...habits),
    })
    .map(({ habit, ...rest }) => ({ ...habit, ...rest }))

/** Rooms of three by three, with every tile and enemy. At most one enemy rolls dice. */
export const tinyRooms = fc
  .record({
    tiles: fc.array(fc.constantFrom(...'.....##KD^+'), { minLength: 5, maxLength: 5 }),
    health: fc.integer({ min: 1, max: 2 }),
    torch: fc.constantFrom(undefined, undefined, undefined, 9),
    wanderers: fc.array(enemy({ kind: 'bug' }, { kind: 'monster' }), { maxLength: 1 }),
    others: fc.array(
      enemy(
        { kind: 'monster', turnChance: 0, heading: 'W' },
        { kind: 'guard', route: 'WSE' },
        { kind: 'guard', route: 'NS' },
        { kind: 'hunter' },
      ),
      { maxLength: 1 },
    ),
  })
  .map(({ tiles: [a, b, c, d, e], wanderers, others, ...fields }) =>
    mapped(`P${a}. ${b}.${c} ${d}${e}E`, { ...fields, enemies: [...wanderers, ...others] }),
  )

/** A tiny room, a seed and some moves, many of which are bumps into a wall. */
export const tinyGames = fc.record({
  room: tinyRooms,
  seed: fc.nat(999).map(String),
  moves: fc.array(fc.constantFrom(...HEADINGS), { minLength: 1, maxLength: 16, size: 'max' }),
})
