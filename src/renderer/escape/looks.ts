import Potion from '~icons/game-icons/heart-bottle'
import Key from '~icons/game-icons/key'
import Door from '~icons/game-icons/locked-door'
import Spikes from '~icons/game-icons/spikes-full'
import Guard from '~icons/game-icons/visored-helm'
import Hunter from '~icons/game-icons/wolf-head'
import Exit from '~icons/game-icons/dungeon-gate'
import Player from '~icons/game-icons/hooded-figure'
import Monster from '~icons/game-icons/ogre'
import Bug from '~icons/game-icons/scarab-beetle'

export const LOOKS = {
  player: { Icon: Player, colour: 'var(--gold)' },
  monster: { Icon: Monster, colour: 'var(--red)' },
  bug: { Icon: Bug, colour: 'var(--green)' },
  guard: { Icon: Guard, colour: 'var(--steel)' },
  hunter: { Icon: Hunter, colour: 'var(--violet)' },
  key: { Icon: Key, colour: 'var(--gold)' },
  door: { Icon: Door, colour: 'var(--ember)' },
  spikes: { Icon: Spikes, colour: 'var(--text-soft)' },
  potion: { Icon: Potion, colour: 'var(--red)' },
  exit: { Icon: Exit, colour: 'var(--teal)' },
}

export type Look = keyof typeof LOOKS
