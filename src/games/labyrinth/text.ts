import { flagMaker, readNumber } from '../kit/flags'
import type { Opening, TextPlay } from '../kit/game'
import { HEADINGS, sameCell } from '../kit/grid'
import { fail, ok, type Result } from '../../base/result'
import { describeProblems, validate } from '../../base/schemas'
import type { Event } from './events'
import { nameSchema } from './hero'
import { CLASSES } from './ids'
import type { Settings } from './setup'
import type { Action } from './state'
import { drawMap } from './text-map'
import type { EnemyView, OpeningView, QuestView, View } from './view'
import * as words from './words'

interface MenuItem {
  readonly label: string
  /** A skill that is not ready has no action, but keeps its number all the same. */
  readonly action: Action | null
  /** The same, aimed at the second of two enemies. */
  readonly onSecond?: Action
}

function menuOf(view: View): MenuItem[] {
  if (view.stage === 'opening') return classMenu(view)
  const [first, second] = view.enemies
  const others = second ? words.cardsOf(view, second.slot) : []
  return words.cardsOf(view, first?.slot).map((card, index) => {
    const title = `${card.label}${card.cost && ` (${card.cost})`}`
    const other = others[index]
    const { action } = card
    if (!first || !second || !other?.action || !('target' in other.action))
      return { action, label: `${title}: ${words.joinLines(card.lines)}` }
    const aimed = (letter: string, enemy: EnemyView, { lines }: words.Card) =>
      `\n       ${letter}) ${words.nameEnemy(enemy, view.enemies)}: ${words.joinLines(lines)}`
    return {
      action,
      onSecond: other.action,
      label: title + aimed('a', first, card) + aimed('b', second, other),
    }
  })
}

function classMenu({ classes, fight, adventure }: OpeningView): MenuItem[] {
  return classes.map((card) => {
    const skills = card.skills.map(
      (skill) =>
        `${words.nameSkill(skill.id)} (${words.describeCost(skill, card.resource)}): ${words.explainSkill(skill, card.resource)}`,
    )
    return {
      action: { type: 'class', class: card.class },
      label: [
        `${words.CLASS_NAMES[card.class]}: health ${card.health}, attack ${card.attack}, defence ${card.defence}`,
        words.describeTrait(card),
        ...(adventure
          ? [words.describeResource(card), ...skills]
          : [`${words.SKILL_NAMES[card.class]}: ${words.describeSkill(card.class, fight)}`]),
      ].join('\n     '),
    }
  })
}

const ARRIVALS: readonly Event['type'][] = ['set-out', 'entered', 'fled', 'descended']

function showQuest(view: QuestView, events: readonly Event[]): string[] {
  const { hero, enemies, stance, resource, perks } = view
  const told = words.describeEvents(events)
  if (events.some(({ type }) => type === 'set-out')) told.unshift(...words.OPENING)
  if (view.outcome !== 'playing') return told
  if (view.perkOffer.length > 0) return [...told, '', words.describeRoom(view)]

  const arrived = events.length === 0 || events.some(({ type }) => ARRIVALS.includes(type))
  const scene = arrived ? ['', `== ${words.namePlace(view)} ==`, words.describeRoom(view)] : []
  const sheet = [
    `${hero.name}, level ${hero.level} ${words.CLASS_NAMES[hero.class]} (${hero.experience}/${hero.experienceNeeded} experience)`,
    `health ${hero.health}/${hero.maxHealth}, attack ${hero.attack}, defence ${hero.defence}`,
    ...(resource ? [`${words.nameOf(resource.name)} ${stance.resource}/${resource.most}`] : []),
    ...words.describeStance(view),
  ]
  const status = ['', sheet.join(' | ')]
  if (enemies.length > 0)
    return [...told, ...scene, ...status, ...enemies.map((enemy) => showEnemy(enemy, view))]
  const build = perks.length > 0 ? [`Perks: ${words.describeBuild(view).perks.join(', ')}`] : []
  return [...told, ...scene, '', ...drawMap(view), ...status, `Pack: ${listPack(view)}`, ...build]
}

function showEnemy(enemy: EnemyView, view: QuestView): string {
  const armour = view.adventure && enemy.defence > 0 ? `, defence ${enemy.defence}` : ''
  return [
    words.nameEnemy(enemy, view.enemies) + (enemy.enraged ? ', enraged' : ''),
    `health ${enemy.health}/${enemy.maxHealth}${armour}`,
    ...words.badgesOf(enemy.statuses).map(({ name }) => name),
    `Next: ${words.describeIntent(enemy, view.stance)}`,
    ...words.describeOutlook(enemy, view),
  ].join(' | ')
}

/** What `?` tells: all that the window says when something is pointed at. */
function explain(view: QuestView): string {
  const { skills, resource, perks, stance, enemies } = view
  const badges = [stance, ...enemies].flatMap(({ statuses }) => words.badgesOf(statuses))
  return [
    ...skills.map(
      (skill) => `${words.nameSkill(skill.id)}: ${words.explainSkill(skill, resource)}`,
    ),
    ...perks.map((perk) => `${words.nameOf(perk.id)}: ${words.describePerk(perk, resource)}`),
    ...badges.map(({ name, meaning }) => `${name}: ${meaning}`),
    ...enemies.map(
      (enemy) =>
        `${words.nameEnemy(enemy, enemies)} goes on: ${enemy.later.map(words.describeMove).join('; ')}.`,
    ),
  ].join('\n')
}

function listPack({ hero: { pack, weapon, armour } }: QuestView): string {
  const names = [...new Set(pack)].map((item) => {
    const name = words.nameLoot({ item, count: pack.filter((held) => held === item).length })
    return item === weapon || item === armour ? `${name} (equipped)` : name
  })
  return names.join(', ') || 'empty'
}

const isNaming = (view: View): boolean => view.stage === 'opening' && view.name === null

function prompt(view: View): string {
  if (isNaming(view)) return `Your name (Enter for ${words.DEFAULT_NAME}): `
  const isFree = view.stage === 'quest' && view.walks.length > 0
  const lines = [
    ...menuOf(view).map(({ label }, index) => `  ${index + 1}) ${label}`),
    ...(isFree ? view.room.doors : []).map(
      ({ heading, behind }) => `  ${heading}: ${words.nameMapRoom(behind)}`,
    ),
  ]
  const help = view.stage === 'quest' && view.adventure ? '? to explain, ' : ''
  const walk = help && isFree ? 'walk ROW COLUMN, ' : ''
  return `${lines.join('\n')}\nYour choice (${walk}${help}q to quit): `
}

function read(line: string, view: View): Result<{ action: Action } | 'quit', string> {
  const word = line.toLowerCase()
  if (word === 'q' || word === 'quit') return ok('quit')
  const action = isNaming(view) ? readName(line) : readChoice(word, view)
  return action.ok ? ok({ action: action.value }) : action
}

function readName(text: string): Result<Action, string> {
  const name = validate(nameSchema, text || words.DEFAULT_NAME)
  return name.ok ? ok({ type: 'name', name: name.value }) : fail(describeProblems(name.error))
}

function readChoice(word: string, view: View): Result<Action, string> {
  const way = view.stage === 'quest' && readWay(word, view)
  if (way) return way
  if (word === '?' && view.stage === 'quest' && view.adventure) return fail(explain(view))
  const [, number, letter] = /^(\d+) ?([ab])?$/.exec(word) ?? []
  const item = menuOf(view).find(
    ({ action }, index) =>
      number === String(index + 1) || (action?.type === 'class' && word === action.class),
  )
  if (!item) return fail('That is not one of the choices.')
  if (item.action) return ok((letter === 'b' && item.onSecond) || item.action)
  return fail(
    view.stage === 'quest' && view.enemy
      ? 'That skill is not ready yet.'
      : 'You cannot pay for that.',
  )
}

/** Reads a direction, or a walk to a room whose row and column are counted from 1. */
function readWay(word: string, view: QuestView): Result<Action, string> | undefined {
  const heading = HEADINGS.find((name) => word === name || word === name[0])
  const place = /^walk\b\D*(\d*)\D*(\d*)$/.exec(word)
  if (!heading && !place) return undefined
  if (view.enemy) return fail('You cannot walk away from a fight. Try to escape instead.')
  if (view.walks.length === 0) return fail('You must choose one of these first.')
  if (heading) {
    const hasDoor = view.room.doors.some((door) => door.heading === heading)
    return hasDoor ? ok({ type: 'go', heading }) : fail(`There is no door to the ${heading}.`)
  }
  const to = [Number(place?.[1]) - 1, Number(place?.[2]) - 1] as const
  return view.walks.some((walk) => sameCell(walk.to, to))
    ? ok({ type: 'walk', to })
    : fail(
        'You know no safe way there. The top left room is "walk 1 1", and the one below it "walk 2 1".',
      )
}

function lookBack(view: QuestView): string[] {
  if (!view.adventure) return []
  const { perks, gear } = words.describeBuild(view)
  const turns = view.costliest.map(words.describeCostlyTurn)
  return [
    `Perks: ${perks.join(', ') || 'none'}`,
    `Gear: ${gear.join(', ') || 'none'}`,
    ...(turns.length > 0 ? ['', 'The turns that cost most:'] : []),
    ...turns.map(({ when, what, instead }) => `  ${when}. ${what} ${instead}`),
  ]
}

function ending(status: 'won' | 'lost' | 'quit', view: View): string[] {
  if (status === 'quit' || view.stage === 'opening') return ['You give up the quest.']
  const { hero, killedBy, floor } = view
  const summary = [
    ...words.summarise(view).map(([label, value]) => `${label}: ${value}`),
    ...lookBack(view),
  ]
  if (killedBy) return ['', 'GAME OVER', words.describeDeath(hero.name, killedBy), ...summary]
  return [
    '',
    ...(floor === 1 || view.adventure ? words.ending(hero.name) : []),
    '',
    `VICTORY on floor ${floor}`,
    ...summary,
  ]
}

const opening: Opening<Action> = {
  flags: [
    { name: 'class', value: CLASSES.join('|'), help: "the hero's class" },
    { name: 'name', value: 'N', help: "the hero's name" },
  ],
  actions(values) {
    if (values.class === undefined && values.name === undefined) return ok([])
    const name = readName(values.name ?? '')
    if (!name.ok) return fail(`--name: ${name.error}`)
    if (values.class === undefined) return ok([name.value])
    const chosen = CLASSES.find((known) => known === values.class?.toLowerCase())
    if (!chosen) return fail(`--class ${values.class}: The classes are ${CLASSES.join(', ')}.`)
    return ok([name.value, { type: 'class', class: chosen }])
  },
}

const flag = flagMaker<keyof Settings>((text) => readNumber(text.replace(/%$/, '')))

const paragraph = (lines: readonly string[]): string => `${lines.join('\n')}\n`

export const text: TextPlay<Action, Event, View> = {
  flags: [
    flag('size', 'N', 'size', 'rooms along each side of the first floor'),
    flag('enemy-damage', 'PERCENT', 'enemyDamage', "scales enemies' damage"),
    flag('enemy-health', 'PERCENT', 'enemyHealth', "scales enemies' health"),
  ],
  opening,
  show(view, events) {
    if (view.stage === 'quest') return paragraph(['', ...showQuest(view, events)])
    return paragraph(['', isNaming(view) ? "DRAGON'S LABYRINTH" : 'Choose your class.'])
  },
  prompt,
  read,
  ending: (status, view) => paragraph(ending(status, view)),
}
