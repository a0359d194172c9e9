import { sameCell } from '../../../src/games/kit/grid'

// This is the one policy for routes, gear and healing that Adventure's three scripts share.

export const best = (candidates, score) =>
  candidates.reduce((a, b) => (score(b) > score(a) ? b : a), candidates[0])

const optionsOf = (view, type) => view.options.filter(({ action }) => action.type === type)

const STATUS_WORTH = {
  ...{ might: 2, ward: 0.8, dodge: 8, critical: 6 },
  ...{ weak: -3, exposed: -4, poison: -6, burn: -2 },
}

/** What things are worth, in health. */
function worthOf({ attack = 0, defence = 0, maxHealth = 0, heal = 0, ...powers }) {
  const { healOnKill = 0, thorns = 0, fury = 0, frailty = 0 } = powers
  const extras = 4 * healOnKill + 6 * thorns + 4 * fury - 400 * frailty
  return 16 * attack + 8 * defence + 1.5 * maxHealth + 0.6 * heal + extras
}

function worthOfItem({ hero, items }, id) {
  const worn = hero[items[id].use]
  return worthOf(items[id]) - (worn ? worthOf(items[worn]) : 0)
}

function worthOfAnswer(view, { action, after }) {
  const { hero, dilemma, items, floor } = view
  const answer = dilemma.answers.find(({ id }) => id === action.answer)
  const { health = 0, pay, gain, perk, experience = 0, statuses = {} } = answer
  const dearness = after.health < hero.maxHealth * 0.45 ? 2 : 0.8
  return (
    worthOf(answer) +
    Math.min(health, hero.maxHealth - hero.health) * dearness +
    (gain ? gain.count * worthOf(items[gain.item]) : 0) -
    (pay ? worthOf(items[pay]) : 0) +
    (perk ? 28 : 0) +
    (0.6 * experience) / floor +
    Object.entries(statuses).reduce((sum, [id, amount]) => sum + STATUS_WORTH[id] * amount, 0)
  )
}

/** Drinks in a fight when health is low, on a turn when that gains more than it costs. */
export function drinkInFight(view) {
  const { health, maxHealth } = view.hero
  if (health > maxHealth * 0.3) return undefined
  return optionsOf(view, 'use').find(
    ({ after, forecasts }) => after.health - forecasts[0].taken > health + 10,
  )?.action
}

function actInRoom(view) {
  const { room } = view
  const gear = best(optionsOf(view, 'equip'), ({ action }) => worthOfItem(view, action.item))
  if (gear && worthOfItem(view, gear.action.item) > 0) return gear.action
  const countOf = (id) => room.offer.find(({ item }) => item === id).count
  const loot = best(
    optionsOf(view, 'take'),
    ({ action: { item } }) => countOf(item) * worthOfItem(view, item),
  )
  if (loot) return loot.action
  if (room.kind === 'healing') return undefined
  const answer = best(optionsOf(view, 'answer'), (option) => worthOfAnswer(view, option))
  if (answer && (room.kind === 'trap' || worthOfAnswer(view, answer) > 0)) return answer.action
  return undefined
}

/** A room is worth its risk while the hero has at least this share of their health. The safest come first. */
const HEALTH_NEEDED = { glint: 0, candle: 0, water: 0, growl: 0.5, silence: 0.5, roar: 0.7 }

export function explore(view) {
  const here = actInRoom(view)
  if (here) return here

  const { hero, room, map, walks } = view
  const known = walks.map(({ to }) => map.find(({ at }) => sameCell(at, to)))
  const walkTo = (there) => there && { type: 'walk', to: there.at }
  const hinted = (hint) => known.find((there) => there.hint === hint)
  const stairs = optionsOf(view, 'descend')[0]?.action

  const hints = Object.keys(HEALTH_NEEDED)
  const share = hero.health / hero.maxHealth
  const next = hints
    .filter((hint) => share >= HEALTH_NEEDED[hint])
    .map(hinted)
    .find(Boolean)
  const missing = hero.maxHealth - hero.health
  if (!next || missing >= room.healing + 10) {
    const spring = known.find(({ kind, spent }) => kind === 'healing' && !spent)
    if (room.kind === 'healing' && !room.spent)
      return (missing > room.healing / 2 ? optionsOf(view, 'rest') : optionsOf(view, 'answer'))[0]
        .action
    if (spring) return walkTo(spring)
  }
  const way = known.find((there) => there.stairs)
  if (!next && (stairs || way)) return stairs ?? walkTo(way)
  const [drink] = optionsOf(view, 'use')
  if (drink && !next && share < 0.6) return drink.action
  const fledFrom = known.find(({ enemy, spent }) => enemy && !spent)
  return walkTo(next ?? hinted('heat') ?? hints.map(hinted).find(Boolean) ?? fledFrom)
}
