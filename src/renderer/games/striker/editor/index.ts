import type { Sketch } from '../../../../games/striker/sketch'
import { defineLevelKit } from '../../../ui/editing/level-kit'
import CodePage from './CodePage.svelte'
import CommandsPage from './CommandsPage.svelte'
import type { Level } from './level'
import PitchPage from './PitchPage.svelte'
import WordsPage from './WordsPage.svelte'

const COLOURS: Record<string, string> = {
  '.': 'grass',
  P: 'sun',
  G: 'chalk',
  K: 'keeper-kit',
  C: 'ember',
  D: 'away-kit',
  '^': 'away-kit',
  v: 'away-kit',
}
const PENALTY = ['.GGG.', '..K..', '.....', '..P..']

export const strikerKit = defineLevelKit<Level, Sketch>({
  game: 'striker',
  noun: 'Striker level',
  blank: {
    format: 1,
    game: 'striker',
    title: 'My level',
    task: 'Get past the defenders, and shoot from a cell with a star.',
    palette: ['moveRight', 'moveLeft', 'moveUp', 'moveDown', 'shootBall'],
    idea: { text: 'Move, then shoot', uses: ['moveRight', 'shootBall'] },
    par: 20,
    pitches: [{ map: ['.........', '.........G', 'P........G', '.........G', '.........'] }],
  },
  pages: [
    { name: 'Pitch', Page: PitchPage },
    { name: 'Words', Page: WordsPage },
    { name: 'Commands', Page: CommandsPage },
    { name: 'Solution', Page: CodePage },
  ],
  wordKeys: ['task', 'lesson', 'hints'],
  thumbnail: ({ pitches }) =>
    (pitches?.[0]?.map ?? PENALTY).map((row) => Array.from(row, (tile) => COLOURS[tile] ?? 'sun')),
})
