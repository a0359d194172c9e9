import { powersOf } from '../../../src/games/labyrinth/fight/powers'
import {
  fightActions,
  isQuick,
  luckOf,
  playRound,
  usesSkill,
} from '../../../src/games/labyrinth/fight/round'
import { planFloors } from '../../../src/games/labyrinth/floors'
import { statsOf } from '../../../src/games/labyrinth/hero'
import { adventureFor } from './games'

const TURNS_AHEAD = 4
const PLANS_KEPT = 5

// A practised player knows the rule book. All else comes from the view.
const setup = adventureFor()
const { tables } = setup
const FLOORS = planFloors(setup)

function imagine({ hero, stance, perks, enemies, room, floor }) {
  const geared = statsOf(hero, tables)
  return {
    setup,
    stance,
    hero: {
      ...hero,
      attack: 2 * hero.attack - geared.attack,
      defence: 2 * hero.defence - geared.defence,
    },
    powers: powersOf(
      hero.class,
      perks.map(({ id }) => id),
      tables,
    ),
    strength: FLOORS[floor - 1].strength,
    boss: room.kind === 'boss',
    enemies: enemies[0].slot === 0 ? enemies : [{ ...enemies[0], health: 0 }, ...enemies],
  }
}

/** Guesses the health with which the hero will end the fight. */
function prospect({ hero, stance: { resource, statuses }, enemies, boss }, attack) {
  if (hero.health === 0) return -1000 - enemies[0].health
  const pace = 1.3 * (attack + statuses.might)
  let [turns, cost, lastThreat] = [0, 0, 0]
  for (const [slot, { health, attack: theirs, statuses: its }] of enemies.entries()) {
    if (health === 0) continue
    const needed = 0.5 + Math.max(0, health - 1.5 * its.burn) / (pace + its.poison)
    // A boss's follower need not be killed, but does harm for as long as it lives.
    const lives = boss && slot > 0 ? Math.min(turns, 2 * needed) : needed + turns / 2
    lastThreat = 0.7 * (theirs + its.might)
    cost +=
      lastThreat * (lives - 0.4 * Math.min(1, its.weak) - 0.3 * Math.min(1, its.exposed) - its.stun)
    turns += needed
  }
  if (turns === 0) return hero.health + 2
  const banked = lastThreat * (0.3 * resource + 0.9 * statuses.critical + 1.2 * statuses.dodge)
  const held = Math.min(cost, banked + 0.7 * (statuses.ward + statuses.block))
  return hero.health + held - cost - statuses.poison * turns - 1.5 * statuses.burn
}

/** Lists each way through one turn, of which a quick skill may be the first part. */
function turnsFrom(fight, first) {
  return fightActions(fight)
    .filter(usesSkill)
    .flatMap((action) => {
      const { after, isOver } = playRound(fight, action, luckOf(fight, action)[0].value)
      const goesOn = isQuick(fight, action) && !isOver
      return goesOn
        ? turnsFrom(after, first ?? action)
        : { fight: after, first: first ?? action, isOver }
    })
}

/** Plays several turns ahead, keeping the most promising plans, and gives the first step of the best. */
export function lookAhead(view) {
  let plans = [{ fight: imagine(view), first: undefined, isOver: false }]
  for (let turn = 0; turn < TURNS_AHEAD; turn++) {
    plans = plans
      .flatMap((plan) => (plan.isOver ? plan : turnsFrom(plan.fight, plan.first)))
      // The small charge for each turn stops a plan from putting off a win that it is sure of.
      .map((plan) => ({
        ...plan,
        worth: plan.worth ?? prospect(plan.fight, view.hero.attack) - turn / 10,
      }))
      .sort((a, b) => b.worth - a.worth)
      .slice(0, PLANS_KEPT)
  }
  return plans[0].first
}
