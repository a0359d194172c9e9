import { flagMaker, readCell, readNumber, readSize } from '../kit/flags'
import type { TextPlay } from '../kit/game'
import { sameCell, type Cell } from '../kit/grid'
import { range } from '../../base/lists'
import { fail, ok } from '../../base/result'
import type { Action, Event, Thing, View } from './rules'
import type { Settings } from './settings'
import { letterOf } from './words/letters'

const KEYS = new Map<string, Action>([
  ['w', 'north'],
  ['x', 'south'],
  ['d', 'east'],
  ['a', 'west'],
  ['s', 'keep'],
])

const ENDINGS = { won: 'Player wins!!!', lost: 'Player loses!!!', quit: 'Player quits.' }

/** What bars the way is drawn in square brackets. */
function drawThing(thing: Thing): string {
  const letter = letterOf(thing)
  const bars =
    thing.tile === 'door' || thing.tile === 'crate' || (thing.tile === 'gate' && !thing.active)
  return bars ? `[${letter}]` : ` ${letter} `
}

/** The lab knew nothing but a bare room with a monster and a bug, and did not draw its exit. */
const isLabRoom = ({ tiles, torch, par, enemies }: View): boolean =>
  tiles.length === 0 &&
  torch === null &&
  par === null &&
  enemies.every(({ kind }) => kind === 'monster' || kind === 'bug')

function drawCell(view: View, cell: Cell): string {
  const here = view.enemies
    .filter(({ at }) => sameCell(at, cell))
    .map(({ kind }) => kind.charAt(0).toUpperCase())
  const slots =
    (here.find((letter) => letter !== 'B') ?? ' ') +
    (sameCell(view.player.at, cell) ? 'P' : ' ') +
    (here.includes('B') ? 'B' : ' ')
  const pieces = slots.trim()
  if (pieces === '') return drawFloor(view, cell)
  return pieces.length === 1 ? ` ${pieces} ` : slots
}

function drawFloor(view: View, cell: Cell): string {
  if (view.tiles[cell[0]]?.[cell[1]] === '#') return '###'
  if (sameCell(view.exit, cell) && !isLabRoom(view)) return ' E '
  const thing = view.things.findLast(({ at }) => sameCell(at, cell))
  return thing ? drawThing(thing) : '   '
}

/** What a puzzle's player needs beyond the lab's picture. */
function drawNotes(view: View): string {
  if (isLabRoom(view)) return ''
  const { torch, keys, par, enemies, things } = view
  const counts = [
    torch && `Torch: ${torch.left}`,
    keys > 0 && `Keys: ${keys}`,
    par && `Par: ${par}`,
  ]
  const headings = enemies.map(
    ({ kind, at, facing }) => `${kind} at ${at.join()} ${facing ? `faces ${facing}` : 'stands'}`,
  )
  // Whatever stands on a plate hides it.
  const plates = things
    .filter(({ tile, active }) => tile === 'plate' && active)
    .map((plate) => `plate ${letterOf(plate)} at ${plate.at.join()} is down`)
  return [counts.filter(Boolean).join('  '), [...headings, ...plates].join('; ')]
    .map((line) => line && `${line}\n`)
    .join('')
}

/** On one line, so that a room file cannot pass its words off as the game's. */
const drawHeading = ({ title, idea }: View): string =>
  `${`${title}. ${idea}`.replace(/\s+/g, ' ')}\n`

function drawRoom(view: View): string {
  const rule = `${'-'.repeat(view.columns * 4 + 1)}\n`
  const rows = range(view.rows).map(
    (row) =>
      `|${range(view.columns)
        .map((column) => drawCell(view, [row, column]))
        .join('|')}|\n`,
  )
  return rule + rows.join(rule) + rule
}

const flag = flagMaker<keyof Settings>(readNumber)

/** The lab's text, to the byte. */
export const text: TextPlay<Action, Event, View> = {
  flags: [
    {
      name: 'size',
      value: 'N|RxC',
      help: 'rows x columns, such as 5 or 6x8',
      sets: ['rows', 'columns'],
      read: readSize,
    },
    flag('health', 'N', 'health', "the player's health"),
    flag('bug-damage', 'N', 'bugDamage', 'the health that the bug takes'),
    flag('monster-damage', 'N|all', 'monsterDamage', 'the health that the monster takes'),
    flag('turn-chance', 'P', 'turnChance', "the bug's chance to redraw its heading, such as 1/3"),
    flag('exit', 'R,C', 'exit', "the exit's row and column, counted from 0", readCell),
    flag('player-start', 'R,C', 'playerStart', 'where the player starts', readCell),
    flag('monster-start', 'R,C', 'monsterStart', 'where the monster starts', readCell),
    flag('bug-start', 'R,C', 'bugStart', 'where the bug starts', readCell),
  ],
  show(view, events) {
    const heading = events.length === 0 && view.idea ? drawHeading(view) : ''
    return `\n${heading}${drawRoom(view)}Health: ${'*'.repeat(view.health)}\n${drawNotes(view)}`
  },
  prompt: () => 'w: up, x: down, d: right, a: left, s: no change, q: quit: ',
  read(line) {
    const key = line.toLowerCase()
    if (key === 'q') return ok('quit')
    const action = KEYS.get(key)
    return action ? ok({ action }) : fail('That is not a key. Type one of w, x, d, a, s and q.')
  },
  ending: (status) => `${ENDINGS[status]}\n`,
}
