import { isDeepStrictEqual } from 'node:util'
import { beforeAll, expect, it } from 'vitest'
import { readCard } from '../../../../tests/support/labyrinth/cards'
import { act, begin, IN_CLASSIC, setupFor } from '../../../../tests/support/labyrinth/games'
import { see } from '../../../../tests/support/labyrinth/staged'
import { diceFor } from '../../kit/dice'
import { range } from '../../../base/lists'
import { CLASSES } from '../ids'
import { tablesOf } from '../setup'
import { statsOf } from '../hero'
import { describeBreath, describeEvent, describeIntent, describeItem, sightOf } from '.'

const { ENEMIES, ITEMS, MOVES } = IN_CLASSIC
const TABLES = tablesOf(setupFor())

// What is shown before a choice is read back from its words, and held against what the choice does.

const usedAs = (...uses) => ITEMS.filter((item) => uses.includes(TABLES.items[item].use))
const GEAR = usedAs('weapon', 'armour')

/** A hero with some of everything, who is a fair match for a floor from 1 to 8. */
function setOut(seed) {
  const dice = diceFor(String(seed), 'hero')
  const floor = 1 + (seed % 8)
  const pack = dice.shuffle([...GEAR, ...usedAs('drunk'), ...usedAs('drunk')]).slice(0, 6)
  const worn = (slot) => pack.find((item) => TABLES.items[item].use === slot) ?? null
  const { hero } = begin(CLASSES[seed % 3], 'any').state
  const maxHealth = hero.maxHealth * floor
  const percent = () => dice.pick([25, 60, 100, 150])
  return begin(hero.class, String(seed), {
    ...setupFor({ size: 4, enemyDamage: percent(), enemyHealth: percent() }),
    floor,
    hero: {
      ...{ ...hero, pack, weapon: worn('weapon'), armour: worn('armour') },
      ...{ maxHealth, health: maxHealth, attack: hero.attack * floor, defence: 6 * floor },
    },
  })
}

/** Every choice that was on offer at each turn of many games, with what it did. */
const choices = []

beforeAll(() => {
  for (const seed of range(240)) {
    const dice = diceFor(String(seed), 'player')
    for (let run = setOut(seed); run.status === 'playing' && run.turns < 70;) {
      const view = see(run)
      const tried = view.options.map((option) => {
        const next = act(run, option.action)
        const where = `Seed ${seed}, turn ${next.turns}, ${Object.values(option.action).join(' ')}`
        return { where, view, option, action: option.action, next, events: next.events }
      })
      choices.push(...tried)
      // Most turns get on with the game, and the rest are any choice at all.
      const onward = tried.filter(({ action }) => /attack|skill|go|take/.test(action.type))
      run = dice.pick(dice.pick([onward, onward, onward, tried])).next
    }
  }
})

/** Checks each choice that `matters`. It is far quicker than an `expect` for each. */
function forEachChoice(matters, check) {
  const chosen = choices.filter(matters)
  expect(chosen.length).toBeGreaterThan(50)
  for (const choice of chosen) {
    check(choice, (happened, ...shown) => {
      if (!shown.some((one) => isDeepStrictEqual(one, happened)))
        expect(shown, choice.where).toContainEqual(happened)
    })
  }
}

const inFight = ({ view }) => view.enemy !== null
const find = (events, type) => events.find((event) => event.type === type)
const sum = (amounts) => amounts.reduce((total, amount) => total + amount, 0)
const figure = (words, pattern) => Number(pattern.exec(words)?.[1] ?? 0)
const blowIn = (events) => events.find(({ type, source }) => type === 'hurt' && source.move)

function roundIn(events) {
  const damage = (wanted) => sum(events.filter(wanted).map((event) => event.damage))
  return {
    dealt: damage(({ type, strike }) => type === 'struck' && strike !== 'thorns'),
    thorns: damage(({ strike }) => strike === 'thorns'),
    taken: damage(({ type }) => type === 'hurt'),
    kills: Boolean(find(events, 'slain')),
    fatal: Boolean(find(events, 'lost')),
  }
}

it('meets every enemy, move and item, and the rare turns', () => {
  const met = new Set()
  for (const { view, action, events } of choices) {
    const { enemy, hero, stance } = view
    met.add(`${action.type} ${action.item} ${enemy ? 'in a fight' : 'at peace'}`)
    if (!enemy) continue
    const { thorns, kills, fatal } = roundIn(events)
    met.add(`${hero.class} ${action.type} ${enemy.kind}`).add(enemy.intent)
    met.add(`wearing ${hero.weapon}`).add(`wearing ${hero.armour}`)
    if (thorns && kills) met.add(`thorns kill after ${action.type}`)
    if (fatal) met.add(`death after ${action.type}`)
    if (find(events, 'enemy-healed')?.amount < TABLES.heal.amount) met.add(`short ${enemy.intent}`)
    if (stance.poison) met.add('poisoned')
    if (find(events, 'enraged')) met.add(`enraged by ${events[0].strike}`)
  }
  const handlings = [
    ...GEAR.flatMap((item) => [`equip ${item}`, `unequip ${item}`]),
    ...usedAs('drunk').map((item) => `use ${item}`),
  ]
  const types = ['attack', 'skill', 'flee', 'use', 'equip']
  const treasures = ITEMS.filter((item) => !/scale|rusty|bone/.test(item))
  const wanted = [
    ...handlings.flatMap((each) => [`${each} in a fight`, `${each} at peace`]),
    ...treasures.map((item) => `take ${item} at peace`),
    ...GEAR.map((item) => `wearing ${item}`),
    ...CLASSES.flatMap((as) => types.flatMap((type) => ENEMIES.map((e) => `${as} ${type} ${e}`))),
    ...types.flatMap((type) => [`thorns kill after ${type}`, `death after ${type}`]),
    ...[...MOVES, 'short heal', 'poisoned', 'enraged by critical'],
  ]
  expect(wanted.filter((what) => !met.has(what))).toEqual([])
})

it('has every round go in one of the ways that its card gave', () => {
  forEachChoice(inFight, ({ view, option, events }, isAmong) => {
    isAmong(roundIn(events), ...readCard(option, view).rounds)
  })
})

it('gives on a card each figure of the hero’s that changes, and no other', () => {
  forEachChoice(
    ({ action }) => action.item || action.type === 'rest',
    ({ view, option, next, events }, isAmong) => {
      const { taken, kills, fatal } = roundIn(events)
      // A reward or a death changes the figures again.
      if (kills || fatal) return
      const { changes } = readCard(option, view)
      const { hero } = next.state
      const now = { ...statsOf(hero, TABLES), health: hero.health + taken }
      // The enemy's answer can rouse the Hide, which the card gives as a line of its own.
      const roused = taken > 0 && hero.armour === 'berserker-hide'
      for (const stat of ['health', 'maxHealth', 'defence', ...(roused ? [] : ['attack'])]) {
        const [from, to] = [view.hero[stat], now[stat]]
        isAmong(from === to ? undefined : [from, to], changes[stat])
      }
    },
  )
})

it('names on a card each power of gear that is gained or lost', () => {
  const POWERS = {
    'thorn-mail': ['thorns do 20 to an enemy that hits you on its turn', 'no more thorns'],
    'glass-sword': ['enemies hit you 30% harder', 'enemies no longer hit you harder'],
    'vampire-fang': ['each kill heals up to 25', 'kills no longer heal you'],
    'berserker-hide': ['attack +45 at half health or less', 'no more extra attack at half health'],
  }
  const onlyOn = (hero, other) =>
    [hero.weapon, hero.armour].filter((item) => item !== other.weapon && item !== other.armour)
  forEachChoice(
    ({ action }) => action.type.endsWith('equip'),
    ({ view, option, next: { state } }, isAmong) => {
      const gained = onlyOn(state.hero, view.hero).flatMap((item) => POWERS[item]?.[0] ?? [])
      const lost = onlyOn(view.hero, state.hero).flatMap((item) => POWERS[item]?.[1] ?? [])
      isAmong([...gained, ...lost], readCard(option, view).notes)
    },
  )
})

it('has a drink restore what its label says, up to the maximum', () => {
  forEachChoice(
    ({ view, action }) => action.type === 'use' && !view.enemy,
    ({ view: { hero, items }, action, next }, isAmong) => {
      const label = describeItem(items[action.item])
      const maxHealth = hero.maxHealth - figure(label, /maximum health −(\d+)/)
      const health = Math.min(maxHealth, hero.health + figure(label, /up to (\d+)/))
      isAmong([next.state.hero.health, next.state.hero.maxHealth], [health, maxHealth])
    },
  )
})

it('has the enemy strike as it showed, unless the hero changes gear or raises a guard', () => {
  forEachChoice(
    (choice) => inFight(choice) && /attack|flee|use/.test(choice.action.type),
    ({ view: { enemy, stance }, events }, isAmong) => {
      const words = describeIntent(enemy, stance)
      if (find(events, 'dodged')) isAmong(words.endsWith('you will dodge'), true)
      const blow = blowIn(events)
      if (!blow) return
      const enragedFirst = events.slice(0, events.indexOf(blow)).some((e) => e.type === 'enraged')
      const shown = figure(words, enragedFirst ? /(\d+) if enraged/ : /(\d+) damage/)
      isAmong(blow.damage, words.endsWith('before your guard') ? Math.ceil(shown / 2) : shown)
    },
  )
})

it('has the enemy heal by an amount that it showed', () => {
  forEachChoice(
    ({ view, events }) => view.enemy?.intent === 'heal' && find(events, 'enemy-healed'),
    ({ view: { enemy, stance }, events }, isAmong) => {
      const shown = describeIntent(enemy, stance).match(/\d+/g).map(Number)
      const { amount } = find(events, 'enemy-healed')
      isAmong(amount, Math.max(shown[0], Math.min(shown.at(-1), amount)))
    },
  )
})

it('counts down to the Fire Breath', () => {
  forEachChoice(
    ({ view, next }) => view.enemy?.breathIn && next.status === 'playing' && see(next).enemy,
    ({ view, next }, isAmong) => {
      const turnsShown = ({ enemy }) =>
        enemy.intent === 'breath' ? 0 : figure(describeBreath(enemy), /in (\d+) turns/) || 1
      isAmong(turnsShown(see(next)), turnsShown(view) - 1)
    },
  )
})

it('accounts in the log for all health that comes and goes', () => {
  const GAINS = [/regain (\d+)/, /^Level \d+! \+(\d+) health/]
  const LOSSES = [/^(?!You|Critical).* for (\d+)/, /your health by (\d+)/]
  forEachChoice(
    ({ next }) => next.status === 'playing',
    ({ view: { hero }, next: { state }, events }, isAmong) => {
      const log = events.map(describeEvent)
      const total = (...patterns) =>
        sum(log.flatMap((sentence) => patterns.map((pattern) => figure(sentence, pattern))))
      isAmong(state.hero.health, hero.health + total(...GAINS) - total(...LOSSES))
      isAmong(
        state.hero.maxHealth,
        hero.maxHealth + total(GAINS[1]) - total(/maximum health falls by (\d+)/),
      )
    },
  )
})

it('gives a bot every way that its attack or its skill can go', () => {
  forEachChoice(
    ({ action }) => action.type === 'attack' || action.type === 'skill',
    ({ view, action, events }, isAmong) => {
      const seen = sightOf(view)[action.type === 'attack' ? 'ifAttack' : 'ifSkill']
      const ways = [seen, seen.critical ?? seen]
      const { dealt, thorns, taken, kills, fatal } = roundIn(events)
      isAmong(
        [dealt + thorns, taken, kills, fatal],
        ...ways.map((way) => [way.deals, way.takes, way.kills, way.fatal]),
      )
      isAmong([taken <= seen.takesAtMost, !fatal || seen.mayBeFatal], [true, true])
    },
  )
})
