import { isLair, isUnexplored, routes } from './routes'

const ATTACK = { type: 'attack' }

const optionsOf = (view, type) => view.options.filter(({ action }) => action.type === type)
const best = (candidates, score) => candidates.toSorted((a, b) => score(b) - score(a))[0]
const potion = (view) =>
  optionsOf(view, 'use').find(({ action }) => action.item === 'health-potion')

function betterGear(view, worth) {
  const pick = best(optionsOf(view, 'equip'), ({ after }) => worth(after))
  return pick && worth(pick.after) > worth(view.hero) ? pick.action : undefined
}

/** Goes for the dragon as soon as it knows the way, takes nothing, and only attacks. */
export function reckless(view) {
  if (view.enemy) return ATTACK
  const ways = routes(view)
  return (ways.find(isLair) ?? ways.find(isUnexplored)).step
}

/**
 * Clears the rooms in random order, takes loot at random, wears the best gear, uses the healing room
 * on entry, drinks below 35% and only attacks.
 */
export function plain(view, dice) {
  const { health, maxHealth } = view.hero
  if (health < maxHealth * 0.35 && potion(view)) return potion(view).action
  if (view.enemy) return ATTACK
  const here = [...optionsOf(view, 'take'), ...optionsOf(view, 'rest')]
  if (here.length > 0) return dice.pick(here).action
  const gear = betterGear(view, ({ attack, defence }) => attack + defence)
  if (gear) return gear
  const ways = routes(view)
  const unexplored = ways.filter(isUnexplored)
  return (unexplored.length > 0 ? dice.pick(unexplored) : ways.find(isLair)).step
}

/** Plans its route, chooses its loot, and times its skill and its potions. */
export const careful = (view) => (view.enemy ? fightCarefully(view) : exploreCarefully(view))

function fightCarefully(view) {
  const [attack, skill] = [optionsOf(view, 'attack')[0], optionsOf(view, 'skill')[0]]
  const surely = (option, outcome) => option?.forecasts.every((forecast) => forecast[outcome])
  const risks = (option) => option.forecasts.some(({ fatal }) => fatal)
  if (surely(attack, 'kills')) return ATTACK
  if (surely(skill, 'kills')) return skill.action

  const plan = skill && isTimeForSkill(view) ? skill : attack
  // A turn on which the enemy does less than a drink restores is the time for one.
  const drink = best(optionsOf(view, 'use'), ({ after }) => after.health)
  const gain = drink && drink.after.health - drink.forecasts[0].taken - view.hero.health
  if (gain > 0 && view.hero.health < view.hero.maxHealth / 3) return drink.action
  if (!risks(plan)) return plan.action
  return ([skill, drink].find((option) => option && !risks(option)) ?? plan).action
}

/** A fireball is always good. A guard or a dodge is kept for the great blows. */
function isTimeForSkill({ hero, enemy, stance }) {
  if (enemy.intent === 'brace') return false
  if (hero.class === 'mage') return true
  if (enemy.damage === 0 || stance.guarding || stance.dodging) return false
  return enemy.breathIn === null || enemy.breathIn === 0 || enemy.breathIn >= 4
}

function exploreCarefully(view) {
  const { hero, items, room } = view
  const worth = ({ attack = 0, defence = 0 }) => attack + 1.3 * defence
  const gear = betterGear(view, worth)
  if (gear) return gear

  const loot = best(optionsOf(view, 'take'), ({ action: { item } }) => {
    const { use, heal } = items[item]
    if (use === 'drunk')
      return Math.min(6, (heal * room.offer.find((loot) => loot.item === item).count) / 10)
    return worth(items[item]) - (use === 'permanent' || !hero[use] ? 0 : worth(items[hero[use]]))
  })
  if (loot) return loot.action

  const ways = routes(view)
  const unspent = (kind) => ways.find(({ room }) => room.kind === kind && !room.spent)
  const hinted = (hint) => ways.find(({ room }) => room.hint === hint)
  const missing = hero.maxHealth - hero.health
  const next = hinted('glint') ?? hinted('water') ?? hinted('growl') ?? worthTheRisk(view, ways)

  const lastStop = !next && missing > 0
  if (missing >= room.healing || lastStop) {
    const rest = optionsOf(view, 'rest')[0]?.action ?? unspent('healing')?.step
    if (rest) return rest
  }
  if (potion(view) && missing >= items['health-potion'].heal) return potion(view).action
  return (next ?? ways.find(isLair)).step
}

/** A silent door is opened while a treasure may lie behind it, or there is no other way on. */
function worthTheRisk({ map, size }, ways) {
  const silent = ways.filter(isUnexplored)
  const treasures = map.filter(({ kind }) => kind === 'treasure').length
  const allFound =
    treasures >= Math.round(((size * size - 2) * 2) / 7) && map.length === size * size
  return allFound && ways.some(isLair) ? undefined : silent[0]
}

export const STRATEGIES = { reckless, plain, careful }
