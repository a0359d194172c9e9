import Potion from '~icons/game-icons/heart-bottle'
import Key from '~icons/game-icons/key'
import Door from '~icons/game-icons/locked-door'
import Spikes from '~icons/game-icons/spikes-full'
import Guard from '~icons/game-icons/visored-helm'
import Hunter from '~icons/game-icons/wolf-head'
import Exit from '~icons/game-icons/3d-stairs'
import Crate from '~icons/game-icons/wooden-crate'
import Pit from '~icons/game-icons/hole'
import Player from '~icons/game-icons/hooded-figure'
import Monster from '~icons/game-icons/ogre'
import Bug from '~icons/game-icons/scarab-beetle'
import { look } from '../../ui/look'
import Gate from './GateIcon.svelte'
import Plate from './PlateIcon.svelte'

export const LOOKS = {
  player: look(Player, 'gold'),
  monster: look(Monster, 'red'),
  bug: look(Bug, 'green'),
  guard: look(Guard, 'steel'),
  hunter: look(Hunter, 'violet'),
  key: look(Key, 'gold'),
  door: look(Door, 'ember'),
  spikes: look(Spikes, 'text-soft'),
  potion: look(Potion, 'red'),
  crate: look(Crate, 'gold'),
  pit: look(Pit, 'text-soft'),
  plate: look(Plate, 'ember'),
  gate: look(Gate, 'ember'),
  exit: look(Exit, 'teal'),
}

/** Anything in a room that has a look. */
export type Subject = keyof typeof LOOKS

const COLOURS: Record<string, string> = {
  '#': 'stone-block',
  P: 'gold',
  E: 'teal',
  K: 'text',
  D: 'ember',
  '^': 'text-soft',
  '+': 'red',
  C: 'timber',
  O: 'ink',
  x: 'ember',
  y: 'green',
  z: 'violet',
}

/** The colour token of a map's letter, in a small picture of a room. */
export const colourOfLetter = (letter: string): string =>
  COLOURS[letter] ?? COLOURS[letter.toLowerCase()] ?? 'stone'
