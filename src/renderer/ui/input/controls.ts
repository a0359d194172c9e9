import type { Heading } from '../../../games/kit/grid'
import type { Key } from './keys'
import type { PadButton } from './pad-reader'

/** Something that a key does. */
export interface Control {
  /** Preferences store it, so it never changes. */
  readonly id: string
  readonly name: string
  readonly keys: readonly Key[]
  /** The lab preset gives it these keys, where they differ. */
  readonly labKeys?: readonly Key[]
  readonly pad?: PadButton | undefined
  /** It is live only in these parts of a game. Without this, it is live in all. */
  readonly during?: readonly ('opening' | 'playing' | 'cutscene' | 'ended')[]
}

export interface ControlGroup {
  readonly title: string
  /** `games` is every game that is played, and `game` is this group's alone. */
  readonly where: 'everywhere' | 'games' | 'game' | 'workbench'
  readonly controls: readonly Control[]
}

export const APP = {
  listKeys: { id: 'list-keys', name: 'List the keys', keys: ['?'], pad: 'View' },
  help: { id: 'help', name: 'How to play', keys: ['F1'] },
  settings: { id: 'settings', name: 'Settings', keys: ['Ctrl+,'] },
  explore: { id: 'explore', name: 'Explore the board cell by cell', keys: ['KeyE'] },
  mute: { id: 'mute', name: 'Mute or unmute', keys: ['KeyM'] },
  back: { id: 'back', name: 'Go back', keys: ['Escape'], pad: 'B' },
} as const satisfies Record<string, Control>

const move = (way: 'Up' | 'Down' | 'Left' | 'Right', letter: Key, labLetter = letter): Control => ({
  id: `move-${way.toLowerCase()}`,
  name: `Move ${way.toLowerCase()}`,
  keys: [`Arrow${way}`, letter],
  labKeys: [`Arrow${way}`, labLetter],
  pad: way,
  during: ['playing'],
})

/** The moves are in the order of W, A, S and D. */
export const MOVES: readonly { heading: Heading; control: Control }[] = [
  { heading: 'north', control: move('Up', 'KeyW') },
  { heading: 'west', control: move('Left', 'KeyA') },
  { heading: 'south', control: move('Down', 'KeyS', 'KeyX') },
  { heading: 'east', control: move('Right', 'KeyD') },
]

export const GAME = {
  quit: { id: 'quit', name: 'Quit', keys: ['KeyQ'], during: ['playing'] },
  newGame: { id: 'new-game', name: 'New game', keys: ['KeyN'] },
  // Space is left out, since the key that ended the game may still be down.
  onward: {
    id: 'onward',
    name: 'Go on after a game',
    keys: ['Enter'],
    pad: 'A',
    during: ['ended'],
  },
} as const satisfies Record<string, Control>

export const WORKBENCH = {
  run: { id: 'run', name: 'Run the program', keys: ['Ctrl+Enter'], pad: 'X' },
} as const satisfies Record<string, Control>

/** Function keys, since the editor has the focus and takes all that types. */
export const REVIEW = {
  next: { id: 'next-pupil', name: 'Next pupil', keys: ['F9'] },
  previous: { id: 'previous-pupil', name: 'Previous pupil', keys: ['F8'] },
  comment: { id: 'comment', name: 'Write a comment', keys: ['F2'] },
} as const satisfies Record<string, Control>

/** Every control there is, given the games, each of which declares its own. */
export function controlTable(
  games: readonly Pick<ControlGroup, 'title' | 'controls'>[],
): ControlGroup[] {
  const moves = MOVES.map(({ control }) => control)
  return [
    { title: 'In every game', where: 'games', controls: [...moves, ...Object.values(GAME)] },
    ...games.map(({ title, controls }) => ({ title, where: 'game' as const, controls })),
    {
      title: 'Programming',
      where: 'workbench',
      controls: [WORKBENCH, REVIEW].flatMap((group) => Object.values<Control>(group)),
    },
    { title: 'Everywhere', where: 'everywhere', controls: Object.values(APP) },
  ]
}
