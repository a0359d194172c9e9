import { action, isPlaying, question, readName, type Names } from '../../kit/commands'
import type { Command } from '../../kit/course'
import { HEADINGS, type Heading } from '../../kit/grid'
import { ok, type Result } from '../../../base/result'
import { usesSkill } from '../fight/round'
import { ITEMS, type ItemId } from '../ids'
import { legalActions } from '../legal-actions'
import { fightOf, roomOf, type Action, type Quest } from '../state'
import { questView, type QuestView } from '../view'
import { ITEM_NAMES, namedActions, sightOf } from '../words'
import { listItems, listTreasure } from './misses'

/** A bot's hero has been made before its program starts. */
type BotCommand = Command<Quest, Action>

const ON_THE_MAP = { north: 'up', east: 'right', south: 'down', west: 'left' }

const DIRECTIONS: Names<Heading> = {
  noun: 'a direction',
  values: HEADINGS.map((heading) => [heading, heading, ON_THE_MAP[heading]]),
}

const ITEM_WORDS: Names<ItemId> = {
  noun: 'an item’s name',
  values: ITEMS.map((id) => [id, ITEM_NAMES[id], id, id.replace('armor', 'armour')]),
}

const then = <From, To>(read: Result<From, string>, make: (value: From) => To) =>
  read.ok ? ok(make(read.value)) : read

function withItem(
  name: string,
  type: 'take' | 'use' | 'equip' | 'unequip',
  help: string,
): BotCommand {
  return {
    ...{ name, kind: 'action', help, parameters: 1 },
    act(quest, values) {
      const { spent, offer } = roomOf(quest)
      const advice = type === 'take' ? listTreasure(spent ? [] : offer) : listItems(quest.hero)
      return then(readName(ITEM_WORDS, values, advice), (item) => ({ type, item }))
    },
  }
}

const may = (quest: Quest, type: Action['type']): boolean =>
  legalActions(quest).some((legal) => legal.type === type && !('skill' in legal))

/** A bot usually looks and then chooses, and both need the same view. */
const views = new WeakMap<Quest, QuestView>()

function viewOf(quest: Quest): QuestView {
  const view = views.get(quest) ?? questView(quest)
  views.set(quest, view)
  return view
}

/** Against a pair, a name with no target means the first enemy. */
const choiceNames = (quest: Quest): Names<Action> => ({
  noun: 'the name of one of `look().choices`',
  values: namedActions(viewOf(quest)).map(([does, name]) =>
    usesSkill(does) ? [does, name, name.replace(/ on .*/, '')] : [does, name],
  ),
})

export const COMMANDS: readonly BotCommand[] = [
  {
    name: 'go',
    kind: 'action',
    help: 'Goes through a door: "north", "east", "south" or "west". Not in a fight.',
    parameters: 1,
    act: (_, values) => then(readName(DIRECTIONS, values), (heading) => ({ type: 'go', heading })),
  },
  action('attack', 'Hits the first enemy alive. The enemies then make their moves.', {
    type: 'attack',
  }),
  action('useSkill', 'Uses your class’s first skill, when it is ready.', { type: 'skill' }),
  action('flee', 'Tries to escape to the room before. It may fail.', { type: 'flee' }),
  action('rest', 'Drinks from the spring in this room, which works once.', { type: 'rest' }),
  withItem('take', 'take', 'Takes one of a treasury’s two things, by its name.'),
  withItem('useItem', 'use', 'Drinks a potion, by its name. In a fight it takes your turn.'),
  withItem('equip', 'equip', 'Wears a weapon or armour that you carry, by its name.'),
  withItem('unequip', 'unequip', 'Puts a weapon or armour away, by its name.'),
  {
    name: 'choose',
    kind: 'action',
    help: 'Does one of look().choices, by its name.',
    parameters: 1,
    act: (quest, values) => readName(choiceNames(quest), values),
  },
  isPlaying,
  question(
    'inFight',
    'Asks: is an enemy here? True or false.',
    (quest: Quest) => fightOf(quest) !== undefined,
  ),
  question('skillReady', 'Asks: can useSkill() be used now? True or false.', (quest: Quest) =>
    may(quest, 'skill'),
  ),
  question('canRest', 'Asks: would rest() heal you here? True or false.', (quest: Quest) =>
    may(quest, 'rest'),
  ),
  {
    name: 'canGo',
    kind: 'question',
    help: 'Asks: is there a door in that direction, and no fight? True or false.',
    parameters: 1,
    ask: (quest, values) =>
      then(
        readName(DIRECTIONS, values),
        (heading) => may(quest, 'go') && roomOf(quest).doors.includes(heading),
      ),
  },
  {
    name: 'hasItem',
    kind: 'question',
    help: 'Asks: do you carry the item of that name? True or false.',
    parameters: 1,
    ask: ({ hero }, values) =>
      then(readName(ITEM_WORDS, values), (item) => hero.pack.includes(item)),
  },
  question(
    'myHealth',
    'Asks: how much health is left? A number.',
    ({ hero }: Quest) => hero.health,
  ),
  question(
    'look',
    'Answers with all that a player can see: hero, enemy, choices, room, doors, items, map and more.',
    (quest: Quest) => sightOf(viewOf(quest)),
  ),
]
