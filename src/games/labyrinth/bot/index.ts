import type { CodeLevel, Course } from '../../kit/course'
import type { Event } from '../events'
import { CLASSES } from '../ids'
import { DEFAULT_NAME } from '../limits'
import { rules } from '../rules'
import { adventure, firstFloor, settingsSchema, type Setup } from '../setup'
import type { Action, State } from '../state'
import type { View } from '../view'
import { COMMANDS } from './commands'
import { explainMiss, explainRefusal } from './misses'

const classic: CodeLevel<Setup> = {
  id: 'labyrinth/classic',
  title: 'The lair of Ignarax',
  task: 'Write a bot that grows strong in the nine rooms, and then slays the dragon.',
  lesson: {
    text: 'A bot is a program that plays the game for you. Every game has a new labyrinth, so it cannot learn the way by heart: in a loop, it asks what is here and then acts. `look()` answers with all that a player can see. A program that ends before its game has lost.',
    example:
      'while (isPlaying()) {\n  if (inFight()) {\n    attack();\n  } else {\n    const doors = look().doors;\n    const pick = Math.random() * doors.length;\n    go(doors[Math.floor(pick)].direction);\n  }\n}',
  },
  python: {
    example:
      'import random\n\nwhile is_playing():\n    if in_fight():\n        attack()\n    else:\n        door = random.choice(look()["doors"])\n        go(door["direction"])',
  },
  hints: [
    'Each round of your loop makes one choice: `attack()` if `inFight()`, and otherwise `go()` through one of `look().doors`.',
    'The dragon is behind the door whose `hint` is `"heat"`. Leave it until last: first beat the guards, `take()` treasure and `equip()` what you find.',
    'Save the spring for just before the lair. `look().enemy.fireIn` counts down to the Fire Breath. A Warrior or a Rogue should have the skill ready for it. A Mage cannot stop it, and needs health and defence.',
  ],
  palette: [
    ...['go("north")', 'attack', 'useSkill', 'flee', 'rest', 'useItem("Health Potion")'],
    ...['take("Iron Shield")', 'equip("Rusty Sword")'],
    ...['while', 'if', 'else if', 'else'],
    ...['isPlaying', 'inFight', 'skillReady', 'canGo("north")'],
  ],
  loops: true,
  commands: COMMANDS.map(({ name }) => name),
  // The player's own settings are not used, so that a seed is the same game everywhere.
  setups: [firstFloor(settingsSchema.parse({}))],
}

const wholeAdventure: CodeLevel<Setup> = {
  id: 'labyrinth/adventure',
  title: 'Adventure',
  task: 'Write a bot that fights its way down five floors, and slays the dragon at the bottom.',
  lesson: {
    text: '`look().choices` lists all that may be done now: attacks and skills with their forecasts, doors, perks, events and stairs. `choose(name)` does one. So a bot can give each choice a score, and take the best.',
    example:
      'while (isPlaying()) {\n  const { choices } = look();\n  const pick = Math.random() * choices.length;\n  choose(choices[Math.floor(pick)].name);\n}',
  },
  python: {
    example:
      'import random\n\nwhile is_playing():\n    choices = look()["choices"]\n    choose(random.choice(choices)["name"])',
  },
  hints: [
    'Start with the fights: score each choice as `deals - takes`, and never take one that is `fatal`.',
    'Health lasts the whole game, so it is worth more than damage. A skill’s `cost` is not free either: keep enough for the turn on which `nextDamage` is high.',
    'Some choices pay later. Give poison, might and `breaks` a score of their own, rank the perks, and drink from the spring before you face the boss.',
  ],
  palette: [
    ...['choose("Defend")', 'attack', 'useSkill', 'go("north")', 'rest'],
    ...['while', 'if', 'else if', 'else'],
    ...['isPlaying', 'inFight', 'skillReady'],
  ],
  loops: true,
  commands: classic.commands,
  setups: [adventure(settingsSchema.parse({}))],
}

export const labyrinthBots: Course<Setup, State, Action, Event, View> = {
  id: 'labyrinth',
  rules,
  commands: COMMANDS,
  levels: [classic, wholeAdventure],
  bots: {
    classes: CLASSES.map((id) => ({
      id,
      opening: [
        { type: 'name', name: DEFAULT_NAME },
        { type: 'class', class: id },
      ],
    })),
  },
  explainMiss,
  explainRefusal,
}
