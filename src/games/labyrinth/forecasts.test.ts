import { beforeAll, expect, it } from 'vitest'
import { greedy } from '../../../tests/support/labyrinth/adventurers'
import { act, adventureFor, begin } from '../../../tests/support/labyrinth/games'
import { see } from '../../../tests/support/labyrinth/staged'
import { range } from '../../base/lists'
import { diceFor } from '../kit/dice'
import { neighbour, sameCell } from '../kit/grid'
import { applyEntry } from '../kit/run'
import { CLASSES } from './ids'
import { rules } from './rules'
import { ADVENTURE } from './tables/adventure'
import { text } from './text'
import { cardsOf, describeOption, describeStep, joinLines, namedActions } from './words'

// Adventures are played half at random, and at every turn each choice is tried and compared with
// what the player was shown.

const GAMES = 15
const turns = []

beforeAll(() => {
  const learned = new Set()
  for (const seed of range(GAMES)) {
    const dice = diceFor(String(seed), 'player')
    let run = begin(
      CLASSES[seed % 3],
      String(seed),
      adventureFor({ enemyDamage: seed < 12 ? 25 : 100 }),
    )
    while (run.status === 'playing') {
      const view = see(run)
      const tried = view.options.map((option) => ({ option, next: act(run, option.action) }))
      turns.push({ run, view, tried, where: `seed ${seed}, turn ${run.turns}` })
      // Perks that no game has had yet come first, and a class's own before the rest.
      const fresh = view.perkOffer.map(({ id }) => id).filter((id) => !learned.has(id))
      const perk = fresh.find((id) => ADVENTURE.perks[id].class) ?? fresh[0]
      learned.add(perk)
      const isRandom = (view.enemy || view.dilemma) && dice.pick([true, false])
      run =
        isRandom && !perk
          ? dice.pick(tried).next
          : act(run, perk ? { type: 'perk', perk } : greedy(view))
    }
  }
}, 120_000)

/** Far quicker than `expect`, which matters over so many choices. */
function same(shown, happened, where) {
  if (JSON.stringify(shown) !== JSON.stringify(happened)) expect(shown, where).toEqual(happened)
}

const rounds = () =>
  turns
    .filter(({ view }) => view.enemy)
    .flatMap((turn) => turn.tried.map((one) => ({ ...turn, ...one })))

const sum = (events, type, key, isWanted = () => true) =>
  events.reduce(
    (total, event) => total + (event.type === type && isWanted(event) ? event[key] : 0),
    0,
  )

it('meets every enemy, move, skill, perk, trap and event', () => {
  const met = new Set(
    turns.flatMap(({ view: { enemies, perks, dilemma, options } }) => [
      ...enemies.flatMap(({ kind, intent }) => [kind, intent]),
      ...perks.map(({ id }) => id),
      ...options.map(({ skill }) => skill),
      dilemma?.id,
    ]),
  )
  const { enemies, moves, skills, perks, dilemmas } = ADVENTURE
  const all = [enemies, moves, skills, perks, dilemmas].flatMap(Object.keys)
  expect(all.filter((id) => !met.has(id))).toEqual([])
})

it('forecasts the health of everyone after every choice in a fight', () => {
  for (const { view, option, next, where } of rounds()) {
    const fled = next.events.some(({ type }) => type === 'fled')
    const forecast = option.forecasts.find(({ luck }) => (luck === 'escaped') === fled)
    const { hero, rooms, stance } = next.state
    const { enemies } = rooms[view.at[0] * view.size + view.at[1]]
    same(
      forecast.enemyHealth,
      enemies.map(({ health }) => health),
      where,
    )
    same(forecast.fatal, next.status === 'lost', where)
    if (!forecast.kills) same(forecast.resource, stance.resource, where)
    // A new level and an elixir each change the maximum, and the card says so apart.
    if (!forecast.fatal && hero.maxHealth === view.hero.maxHealth)
      same(view.hero.health + forecast.healed - forecast.taken, hero.health, where)
  }
})

it('words that forecast truly on the card', () => {
  for (const { view, option, next, where } of rounds().filter(({ option }) => option.skill)) {
    const card = joinLines(describeOption(option, view))
    const figures = [/(\d+) damage/, /(\d+) (?:more )?from/, /thorns do (\d+)/]
    const harm = figures.reduce((total, figure) => total + Number(figure.exec(card)?.[1] ?? 0), 0)
    same(Number(/you take (\d+)/i.exec(card)?.[1] ?? 0), sum(next.events, 'hurt', 'damage'), where)
    same(/and die/.test(card), next.status === 'lost', where)
    if (next.status !== 'lost') same(harm, sum(next.events, 'struck', 'damage'), where)
  }
})

it('has each enemy hit as hard as it showed, unless the turn itself changes that', () => {
  const CHANGES = ['enemy-gained', 'enraged', 'broken', 'slain', 'dodged', 'lost']
  let checked = 0
  for (const { view, option, next, where } of rounds()) {
    const isExposed = next.events.some(
      ({ type, status }) => type === 'gained' && status === 'exposed',
    )
    if (
      option.skill !== 'defend' ||
      isExposed ||
      next.events.some(({ type }) => CHANGES.includes(type))
    )
      continue
    for (const { slot, move } of view.enemies) {
      const isIts = ({ source, ...event }) => {
        const blow = source ?? event
        return 'move' in blow && (blow.slot ?? 0) === slot
      }
      same(
        move.damage,
        sum(next.events, 'hurt', 'damage', isIts) + sum(next.events, 'blocked', 'amount', isIts),
        where,
      )
      checked++
    }
  }
  expect(checked).toBeGreaterThan(1000)
})

it('has each enemy go on to the move that it said would follow', () => {
  for (const { view, option, next, where } of rounds()) {
    if (
      option.quick ||
      next.events.some(({ type }) => ['enraged', 'fled', 'lost', 'summoned'].includes(type))
    )
      continue
    const { enemies } = next.state.rooms[next.state.at]
    for (const { slot, later } of view.enemies)
      if (enemies[slot].health > 0) same(later[0].id, enemies[slot].intent, where)
  }
})

it('walks to a known room just as the doors would lead there', () => {
  let longest = 0
  for (const { run, view, where } of turns.filter((_, index) => index % 3 === 0)) {
    for (const { at: to } of view.map) {
      const walk = view.walks.find((each) => sameCell(each.to, to))
      const walked = applyEntry(rules, run, { action: { type: 'walk', to } })
      same(walked.ok, walk !== undefined, where)
      if (!walk) continue
      const { state, events } = walked.value
      const from = [Math.floor(state.cameFrom / view.size), state.cameFrom % view.size]
      const passed = view.map.find(({ at }) => sameCell(at, from))
      same(
        [neighbour(from, events[0].heading), passed.doors.includes(events[0].heading)],
        [to, true],
        where,
      )
      same(
        run.state.rooms[state.cameFrom].enemies.filter(({ health }) => health > 0),
        [],
        where,
      )
      longest = Math.max(longest, walk.steps)
    }
  }
  expect(longest).toBeGreaterThan(3)
})

it('always has a choice, each with a name of its own and whole words', () => {
  for (const { run, view, where } of turns) {
    const names = namedActions(view).map(([, name]) => name)
    same([names.length > 0, new Set(names).size], [true, names.length], where)
    const words = [
      describeStep(view, run.events),
      text.show(view, run.events),
      ...cardsOf(view).flatMap(({ label, about, lines }) => [label, about, joinLines(lines)]),
    ]
    same(
      words.filter((line) => /undefined|NaN|null|\[object|\d\.\d| uses /.test(line)),
      [],
      where,
    )
  }
})
