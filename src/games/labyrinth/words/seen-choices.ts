import { position, sameCell, type Position } from '../../kit/grid'
import type { Forecast } from '../fight/forecast'
import type { Stats } from '../hero'
import type { HeroAction } from '../state'
import type { Option, QuestView } from '../view'
import { describeOption, joinLines, nameOption } from './choices'
import { nameEnemy, nameMapRoom } from './names'

/** One way that a choice in a fight can go. */
interface SeenRound {
  readonly deals: number
  readonly takes: number
  readonly kills: boolean
  readonly fatal: boolean
}

/** What a choice in a fight does without luck, and what luck can make of it, as its card says. */
export interface SeenForecast extends SeenRound {
  /** `null` unless chance decides whether the hit is critical. */
  readonly critical: (SeenRound & { readonly chance: number }) | null
  /** The worst of the two cases. A critical hit that enrages the dragon can cost more than a plain one. */
  readonly takesAtMost: number
  readonly mayBeFatal: boolean
}

const KINDS = {
  ...{ attack: 'attack', defend: 'defend', skill: 'skill', flee: 'flee' },
  ...{ use: 'drink', equip: 'equip', unequip: 'unequip', take: 'take', rest: 'rest' },
  ...{ go: 'go', walk: 'walk', descend: 'stairs', perk: 'perk', answer: 'event' },
} as const satisfies Record<HeroAction['type'], string>

/** One thing that a bot may do now. Each has the parts that apply to it. */
export interface SeenChoice extends Partial<SeenForecast>, Partial<Position> {
  readonly name: string
  readonly kind: (typeof KINDS)[HeroAction['type']]
  /** What its card says. */
  readonly text: string
  readonly cost?: number
  /** The name of the enemy that it is aimed at. */
  readonly target?: string | null
  readonly quick?: boolean
  readonly blocks?: number
  readonly breaks?: boolean
  /** How many enemies it slays. */
  readonly slays?: number
  /** The hero's Fury, Mana or Guile afterwards. */
  readonly resourceLeft?: number
  /** The health that each of `look().enemies` has afterwards. */
  readonly healthLeft?: readonly number[]
  /** The hero's figures once it has had its effect, before any enemy moves. */
  readonly after?: Stats
}

function seenRound({ dealt, thorns, extra, taken, kills, fatal }: Forecast): SeenRound {
  return { deals: dealt + thorns + extra, takes: taken, kills, fatal }
}

export function seenForecast(forecasts: readonly Forecast[]): SeenForecast | null {
  const [usual, lucky] = forecasts
  if (!usual) return null
  return {
    ...seenRound(usual),
    critical: lucky?.luck === 'critical' ? { ...seenRound(lucky), chance: lucky.chance } : null,
    takesAtMost: Math.max(...forecasts.map(({ taken }) => taken)),
    mayBeFatal: forecasts.some(({ fatal }) => fatal),
  }
}

function nameTarget({ target }: Option, { enemies }: QuestView): string | null {
  const enemy = enemies.find(({ slot }) => slot === target)
  return enemy ? nameEnemy(enemy, enemies) : null
}

/** A name that no other choice has, such as `Attack`, or `Attack on Goblin 2` against a pair. */
export function nameChoice(option: Option, view: QuestView): string {
  const target = view.enemies.length > 1 && nameTarget(option, view)
  return nameOption(option, view) + (target ? ` on ${target}` : '')
}

/** A walk to the next room is left out, since it is the same as going through the door. */
const longWalks = ({ walks }: QuestView) =>
  walks.filter(({ steps }) => steps > 1).map(({ to }) => ({ to, name: `Walk to ${to.join(', ')}` }))

/** Lists all that may be done now, by the names that `choose()` takes. */
export const namedActions = (view: QuestView): [HeroAction, string][] => [
  ...view.options.map((option): [HeroAction, string] => [option.action, nameChoice(option, view)]),
  ...longWalks(view).map(({ to, name }): [HeroAction, string] => [{ type: 'walk', to }, name]),
]

function seenOption(option: Option, view: QuestView): SeenChoice {
  const { action, after, forecasts, quick, skill } = option
  const named = { name: nameChoice(option, view), kind: KINDS[action.type] }
  const door =
    action.type === 'go' && view.room.doors.find(({ heading }) => heading === action.heading)
  if (door) return { ...named, text: nameMapRoom(door.behind), ...position(door.behind.at) }
  const [usual] = forecasts
  return {
    ...named,
    text: joinLines(describeOption(option, view)),
    ...(after && { after }),
    ...seenForecast(forecasts),
    ...(usual && {
      cost: view.skills.find(({ id }) => id === skill)?.cost ?? 0,
      target: nameTarget(option, view),
      quick,
      blocks: usual.blocked,
      breaks: usual.breaks,
      slays: usual.slays.length,
      resourceLeft: usual.resource,
      healthLeft: view.enemies.map(({ slot }) => usual.enemyHealth[slot] ?? 0),
    }),
  }
}

export function seenChoices(view: QuestView): SeenChoice[] {
  const walks = longWalks(view).map(({ to, name }): SeenChoice => {
    const room = view.map.find(({ at }) => sameCell(at, to))
    return { name, kind: 'walk', text: room ? nameMapRoom(room) : '', ...position(to) }
  })
  return [...view.options.map((option) => seenOption(option, view)), ...walks]
}
