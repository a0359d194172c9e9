import { flagMaker, readNumber } from '../kit/flags'
import type { Opening, TextPlay } from '../kit/game'
import { HEADINGS } from '../kit/grid'
import { fail, ok, type Result } from '../../base/result'
import { describeProblems, validate } from '../../base/schemas'
import type { Event } from './events'
import { nameSchema } from './hero'
import { CLASSES } from './ids'
import type { Settings } from './setup'
import type { Action } from './state'
import { drawMap } from './text-map'
import type { OpeningView, QuestView, View } from './view'
import * as words from './words'

interface MenuItem {
  readonly label: string
  /** A skill that is not ready has no action, but keeps its number all the same. */
  readonly action?: Action
}

function menuOf(view: View): MenuItem[] {
  if (view.stage === 'opening') return classMenu(view)
  const menu: MenuItem[] = view.options
    .filter(({ action }) => action.type !== 'go')
    .map((option) => ({
      action: option.action,
      label: `${words.nameOption(option, view)}: ${words.joinLines(words.describeOption(option, view))}`,
    }))
  if (!view.enemy || view.stance.cooldown === 0) return menu
  return menu.toSpliced(1, 0, {
    label: `${words.SKILL_NAMES[view.hero.class]}: ${words.describeCooldown(view.stance)}`,
  })
}

function classMenu({ classes, fight }: OpeningView): MenuItem[] {
  return classes.map((card) => ({
    action: { type: 'class', class: card.class },
    label: [
      `${words.CLASS_NAMES[card.class]}: health ${card.health}, attack ${card.attack}, defence ${card.defence}`,
      words.describeTrait(card),
      `${words.SKILL_NAMES[card.class]}: ${words.describeSkill(card.class, fight)}`,
    ].join('\n     '),
  }))
}

function showQuest(view: QuestView, events: readonly Event[]): string[] {
  const { hero, enemy, stance } = view
  const told = events.map(words.describeEvent)
  if (events.some(({ type }) => type === 'set-out')) told.unshift(...words.OPENING)
  if (view.outcome !== 'playing') return told

  const arrived =
    events.length === 0 || events.some(({ type }) => ['set-out', 'entered', 'fled'].includes(type))
  const scene = arrived ? ['', `== ${words.namePlace(view)} ==`, words.describeRoom(view)] : []
  const sheet = [
    `${hero.name}, level ${hero.level} ${words.CLASS_NAMES[hero.class]} (${hero.experience}/${hero.experienceNeeded} experience)`,
    `health ${hero.health}/${hero.maxHealth}, attack ${hero.attack}, defence ${hero.defence}`,
    ...words.describeStance(view),
  ]
  const status = ['', sheet.join(' | ')]
  if (!enemy) return [...told, ...scene, '', ...drawMap(view), ...status, `Pack: ${listPack(view)}`]
  const foe = [
    words.ENEMY_NAMES[enemy.kind] + (enemy.enraged ? ', enraged' : ''),
    `health ${enemy.health}/${enemy.maxHealth}`,
    `Next: ${words.describeIntent(enemy, stance)}`,
    words.describeBreath(enemy),
  ]
  return [...told, ...scene, ...status, foe.filter(Boolean).join(' | ')]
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
  const doors = view.stage === 'quest' && !view.enemy ? view.room.doors : []
  const lines = [
    ...menuOf(view).map(({ label }, index) => `  ${index + 1}) ${label}`),
    ...doors.map(({ heading, behind }) => `  ${heading}: ${words.nameMapRoom(behind)}`),
  ]
  return `${lines.join('\n')}\nYour choice (q to quit): `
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
  const heading = HEADINGS.find((name) => word === name || word === name[0])
  if (heading && view.stage === 'quest') {
    if (view.enemy) return fail('You cannot walk away from a fight. Try to escape instead.')
    const hasDoor = view.room.doors.some((door) => door.heading === heading)
    return hasDoor ? ok({ type: 'go', heading }) : fail(`There is no door to the ${heading}.`)
  }
  const item = menuOf(view).find(
    ({ action }, index) =>
      word === String(index + 1) || (action?.type === 'class' && word === action.class),
  )
  if (!item) return fail('That is not one of the choices.')
  return item.action ? ok(item.action) : fail('That skill is not ready yet.')
}

function ending(status: 'won' | 'lost' | 'quit', view: View): string[] {
  if (status === 'quit' || view.stage === 'opening') return ['You give up the quest.']
  const { hero, killedBy, floor } = view
  const summary = words.summarise(view).map(([label, value]) => `${label}: ${value}`)
  if (killedBy) return ['', 'GAME OVER', words.describeDeath(hero.name, killedBy), ...summary]
  return [
    '',
    ...(floor === 1 ? words.ending(hero.name) : []),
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
