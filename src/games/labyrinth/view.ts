import type { Outcome } from '../kit/game'
import type { Cell, Heading } from '../kit/grid'
import { itemAt } from '../../base/lists'
import { answersOf, perkOffer } from './bargains'
import { cellOf, placeBehind } from './doors'
import { enemyViews, type EnemyView } from './enemy-view'
import type { Source } from './events'
import type { Fight } from './fight/battle'
import { isAlive } from './fight/enemy'
import { forecast, type Forecast } from './fight/forecast'
import { needsTarget } from './fight/hero-acts'
import { isQuick, skillOf, targetOf, usesSkill } from './fight/round'
import { experienceNeeded, statsOf, type Hero, type Stats } from './hero'
import { classView, perkView, skillView, stanceView } from './hero-view'
import type { ClassView, PerkView, SkillView, StanceView } from './hero-view'
import { CLASSES, rowOf } from './ids'
import type { DilemmaId, EnemyKind, ItemId, Place, RoomKind, SkillId, Theme } from './ids'
import type { Hint } from './layout'
import { legalActions } from './legal-actions'
import { explore, isFightAction } from './quest'
import { review, type CostlyTurnView } from './review'
import { tablesOf } from './setup'
import {
  fightOf,
  outcome,
  roomOf,
  type HeroAction,
  type Quest,
  type State,
  type Tally,
} from './state'
import type { Bargain, Loot, Tables } from './tables/schema'
import { routesFrom } from './walking'

export type { EnemyView, MoveView } from './enemy-view'
export type { ClassView, PerkView, SkillView, StanceView } from './hero-view'

export interface OpeningView {
  readonly stage: 'opening'
  readonly adventure: boolean
  readonly name: string | null
  readonly classes: readonly ClassView[]
  /** For Classic, where a skill can be used once in this many turns. */
  readonly fight: { readonly skillEvery: number }
}

/** A room that has been entered, or one of which only a hint has come through a door. */
export type MapRoom = { readonly at: Cell } & (
  | {
      readonly hint: Hint
      /** Each boss makes itself known through the door. */
      readonly boss?: EnemyKind
    }
  | {
      readonly kind: RoomKind
      readonly spent: boolean
      readonly doors: readonly Heading[]
      /** The first of its enemies. `null` where there were none, or only their treasure is left. */
      readonly enemy: EnemyKind | null
      /** The way down is here, and open. */
      readonly stairs?: true
    }
)

export interface Option {
  readonly action: HeroAction
  /** The skill that it uses, counting `attack` and `defend`. */
  readonly skill: SkillId | null
  /** The slot of the enemy that it is aimed at. */
  readonly target: number | null
  /** In a fight, it does not end the turn. */
  readonly quick: boolean
  /** The hero's numbers once an item, a treasure, a spring, an answer or the stairs have had their effect. */
  readonly after: Stats | null
  /** The gear that is no longer worn afterwards. */
  readonly putsAway: readonly ItemId[]
  /** These are all the ways that the round can go. Outside a fight there are none. */
  readonly forecasts: readonly Forecast[]
}

/** A trap or an event that has yet to be answered, or what a spring offers besides a drink. */
export interface DilemmaView {
  readonly id: DilemmaId
  readonly theme: Theme
  /** One that the hero cannot pay for has no option. */
  readonly answers: readonly (Bargain & { readonly id: string })[]
}

export interface QuestView {
  readonly stage: 'quest'
  readonly adventure: boolean
  readonly outcome: Outcome
  readonly floor: number
  /** The number of the floor on which this run ends. */
  readonly lastFloor: number
  /** The floor's look. Classic's have none. */
  readonly place: Place | null
  readonly size: number
  readonly at: Cell
  readonly map: readonly MapRoom[]
  /** The rooms that a `walk` can reach now, the nearest first. */
  readonly walks: readonly { readonly to: Cell; readonly steps: number }[]
  readonly room: {
    readonly kind: RoomKind
    readonly variant: number
    readonly spent: boolean
    readonly offer: readonly Loot[]
    readonly healing: number
    readonly doors: readonly { readonly heading: Heading; readonly behind: MapRoom }[]
  }
  readonly dilemma: DilemmaView | null
  /** The hero's attack and defence include the equipment. */
  readonly hero: Hero & { readonly experienceNeeded: number }
  readonly stance: StanceView
  /** What pays for skills. `stance.resource` says how much there is. */
  readonly resource: ClassView['resource']
  /** `attack`, then `defend` if there is one, and then the class's own, ready or not. */
  readonly skills: readonly SkillView[]
  readonly perks: readonly PerkView[]
  /** While this has any, one of them must be chosen. */
  readonly perkOffer: readonly PerkView[]
  /** The enemies that are alive. */
  readonly enemies: readonly EnemyView[]
  /** The first of them. */
  readonly enemy: EnemyView | null
  readonly options: readonly Option[]
  /** These rows say what each item does. */
  readonly items: Tables['items']
  readonly tally: Tally
  readonly killedBy: Source | null
  /** Once the run is over, the turns that cost the most health, the dearest first. */
  readonly costliest: readonly CostlyTurnView[]
}

export type View = OpeningView | QuestView

export function view(state: State): View {
  if (state.hero) return questView(state)
  const tables = tablesOf(state.setup)
  return {
    stage: 'opening',
    adventure: state.setup.adventure === true,
    name: state.name,
    fight: { skillEvery: state.setup.adventure ? 1 : state.setup.tables.fight.skillEvery },
    classes: CLASSES.map((heroClass) => classView(heroClass, tables)),
  }
}

export function questView(quest: Quest): QuestView {
  const { setup, hero, at, plan } = quest
  const { size } = setup
  const tables = tablesOf(setup)
  const { kind, variant, spent, offer, doors } = roomOf(quest)
  const { resource, skills } = tables.classes[hero.class]
  const stats = statsOf(hero, tables)
  const result = outcome(quest)
  const fight = fightOf(quest)
  const options = legalActions(quest).map((action) => optionOf(quest, fight, action))
  const enemies = fight
    ? enemyViews(
        fight,
        options.flatMap(({ forecasts }) => forecasts),
      )
    : []
  const routes = options.some(({ action }) => action.type === 'go') ? [...routesFrom(quest)] : []
  return {
    stage: 'quest',
    adventure: setup.adventure === true,
    outcome: result,
    floor: plan.number,
    lastFloor: plan.number + quest.below.length,
    place: plan.place,
    size,
    at: cellOf(at, size),
    map: knownPlaces(quest).map((place) => mapRoom(quest, place)),
    walks: routes.map(([place, { steps }]) => ({ to: cellOf(place, size), steps })),
    room: {
      ...{ kind, variant, spent, offer: spent || fight ? [] : offer, healing: plan.spring },
      doors: doors.map((heading) => ({
        heading,
        behind: mapRoom(quest, placeBehind(at, heading, size) ?? at),
      })),
    },
    dilemma: dilemmaView(quest, tables),
    hero: { ...hero, ...stats, experienceNeeded: experienceNeeded(hero.level, tables) },
    stance: stanceView(quest.stance),
    resource,
    skills: ['attack', 'defend', ...skills]
      .filter((id) => id in tables.skills)
      .map((id) => skillView(id, stats, tables)),
    perks: quest.perks.map((id) => perkView(id, stats, tables)),
    perkOffer:
      result === 'playing' ? perkOffer(quest).map((id) => perkView(id, stats, tables)) : [],
    enemies,
    enemy: enemies[0] ?? null,
    options,
    items: tables.items,
    tally: quest.tally,
    killedBy: hero.health === 0 ? quest.lastHurt : null,
    costliest: result === 'playing' ? [] : quest.costliest.map(review),
  }
}

function knownPlaces({ rooms, setup }: Quest): number[] {
  const known = rooms.flatMap(({ visited, doors }, place) =>
    visited
      ? [place, ...doors.flatMap((heading) => placeBehind(place, heading, setup.size) ?? [])]
      : [],
  )
  return [...new Set(known)].sort((a, b) => a - b)
}

function mapRoom({ rooms, setup, plan, below }: Quest, place: number): MapRoom {
  const { visited, hint, kind, spent, doors, enemies } = itemAt(rooms, place)
  const at = cellOf(place, setup.size)
  if (!visited) return hint === 'heat' ? { at, hint, boss: plan.boss } : { at, hint }
  const enemy = (spent ? enemies[0] : enemies.find(isAlive))?.kind ?? null
  const hasStairs = kind === 'boss' && spent && below.length > 0
  return { at, kind, spent, doors, enemy, ...(hasStairs && { stairs: true }) }
}

function dilemmaView(quest: Quest, { dilemmas }: Tables): DilemmaView | null {
  const { dilemma: id, spent } = roomOf(quest)
  if (!id || spent) return null
  const answers = answersOf(quest).map(([answer, bargain]) => ({ id: answer, ...bargain }))
  return { id, theme: rowOf(dilemmas, id).theme, answers }
}

function optionOf(quest: Quest, fight: Fight | undefined, action: HeroAction): Option {
  const tables = tablesOf(quest.setup)
  const changed = heroAfter(quest, action)
  const skill = fight && usesSkill(action) ? skillOf(fight, action) : null
  const isAimed = skill !== null && needsTarget(rowOf(tables.skills, skill))
  const isRound = fight && isFightAction(action)
  return {
    action,
    skill,
    target: fight && isAimed && usesSkill(action) ? targetOf(fight, action) : null,
    quick: isRound ? isQuick(fight, action) : false,
    after: changed && statsOf(changed, tables),
    putsAway: changed ? gearOf(quest.hero).filter((item) => !gearOf(changed).includes(item)) : [],
    forecasts: isRound ? forecast(fight, action) : [],
  }
}

/** The hero as an action leaves them before any enemy answers, for an action that changes the hero. */
function heroAfter(quest: Quest, action: HeroAction): Hero | null {
  const changesHero = 'item' in action || ['rest', 'answer', 'descend'].includes(action.type)
  return changesHero ? explore(quest, action).state.hero : null
}

const gearOf = ({ weapon, armour }: Hero): ItemId[] =>
  [weapon, armour].filter((item) => item !== null)
