import Exit from '~icons/game-icons/dungeon-gate'
import Player from '~icons/game-icons/hooded-figure'
import Monster from '~icons/game-icons/ogre'
import Bug from '~icons/game-icons/scarab-beetle'

export const LOOKS = {
  player: { Icon: Player, colour: 'var(--gold)' },
  monster: { Icon: Monster, colour: 'var(--red)' },
  bug: { Icon: Bug, colour: 'var(--green)' },
  exit: { Icon: Exit, colour: 'var(--teal)' },
}

export type Look = keyof typeof LOOKS
