import type { View } from '../../../../games/escape/rules'
import { defineLevelKit } from '../../../ui/editing/level-kit'
import { colourOfLetter } from '../looks'
import Enemies from './Enemies.svelte'
import type { Room } from './paint'
import RoomPage from './RoomPage.svelte'
import SettingsPage from './SettingsPage.svelte'

export const escapeKit = defineLevelKit<Room, View>({
  game: 'escape',
  noun: 'Escape room',
  blank: {
    format: 1,
    game: 'escape',
    title: 'My room',
    map: ['P......', '.......', '.......', '.......', '......E'],
  },
  pages: [
    { name: 'Room', Page: RoomPage },
    { name: 'Words and rules', Page: SettingsPage },
  ],
  Side: Enemies,
  wordKeys: ['idea', 'nudge'],
  thumbnail: ({ map, enemies = [] }) =>
    map.map((tiles, row) =>
      Array.from(tiles, (letter, column) =>
        enemies.some(({ at }) => at[0] === row && at[1] === column)
          ? 'red'
          : colourOfLetter(letter),
      ),
    ),
})
