import { dot, glow, line, solid, type Drawing } from '../drawing'
import { BONE, PURPLE, WINE, WOOD } from '../materials'

const AURA = '#c58cff'

export default {
  width: 150,
  height: 190,
  marks: [
    glow(AURA, 0, 136, 100),
    solid(WOOD, 'M-40 2L-12 24L-10 92L10 92L12 24L40 2Z'),
    solid(WINE, 'M-64 92L64 92L56 144L-56 144Z'),
    solid(BONE, 'M-56 100Q-26 106 0 97Q26 106 56 100L50 150Q24 158 0 146Q-24 158 -50 150Z'),
    line('M0 146L0 98'),
    line('M-42 138L-12 138M-43 127L-12 127M-44 116L-22 116', 2, WINE),
    line('M12 127Q28 142 44 127Q28 112 12 127Z', 2.5, PURPLE),
    dot(PURPLE, 28, 127, 4),
    line('M-26 166L-20 178L-14 166M6 176L16 176L6 188L16 188M32 164L38 176L44 168', 2.5, AURA),
  ],
} satisfies Drawing
