import { best, drinkInFight, explore } from './exploring'
import { lookAhead } from './look-ahead'

/** The scripts differ only in how they fight, and in the perks that they take. */
const adventurer = (fight, choosePerk) => (view) => {
  if (view.enemy) return drinkInFight(view) ?? fight(view)
  return view.perkOffer.length > 0 ? { type: 'perk', perk: choosePerk(view).id } : explore(view)
}

const firstPerk = ({ perkOffer }) => perkOffer[0]

export function fightByHabit({ options }) {
  const isReady = options.some(({ action }) => action.type === 'skill' && !action.skill)
  return { type: isReady ? 'skill' : 'attack' }
}

function fightGreedily({ options, enemies }) {
  const worth = ({ forecasts: [{ enemyHealth, taken, kills, fatal, slays }] }) => {
    const harm = enemies.reduce((sum, { slot, health }) => sum + health - enemyHealth[slot], 0)
    return harm - taken + 10 * slays.length + 100 * kills - 1000 * fatal
  }
  return best(
    options.filter(({ skill }) => skill),
    worth,
  ).action
}

/** Perks that are good by themselves, the best first. */
const LIKED = [
  ...['field-dressing', 'bulwark', 'flow', 'rhythm', 'composure', 'spiked-guard', 'cold-stare'],
  ...['opportunist', 'last-drop', 'counterweight', 'concussion', 'executioner', 'second-wind'],
  ...['shield-slam', 'vengeance', 'slippery', 'dirty-trick', 'static', 'shatter', 'wildfire'],
  ...['upper-hand', 'momentum', 'corpse-burst', 'shieldbreaker', 'toxic-blades', 'tainted-edge'],
]

/** Each of these groups is worth more the more of it the hero has. */
const PLANS = [
  ['concussion', 'upper-hand', 'second-wind', 'opportunist'],
  ['bulwark', 'spiked-guard', 'composure', 'counterweight', 'shield-slam', 'cold-stare'],
  ['festering', 'tainted-edge', 'toxic-blades', 'catalyst', 'wildfire', 'everburn', 'ember-skin'],
]

function planPerk({ perkOffer, perks }) {
  const held = (plan) => perks.filter(({ id }) => plan.includes(id)).length
  return best(perkOffer, ({ id }) => {
    const liking = LIKED.includes(id) ? LIKED.length - LIKED.indexOf(id) : 0
    return liking + 5 * held(PLANS.find((plan) => plan.includes(id)) ?? [])
  })
}

/** The first skill when it is ready, or else an attack, and the first perk offered. */
export const habit = adventurer(fightByHabit, firstPerk)

/** The best forecast for this turn alone, and the first perk offered. */
export const greedy = adventurer(fightGreedily, firstPerk)

/** Looks several turns ahead, and plans its perks. */
export const careful = adventurer(lookAhead, planPerk)

export const ADVENTURERS = { habit, greedy, careful }
