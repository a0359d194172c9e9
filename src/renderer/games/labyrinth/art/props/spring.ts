import { ball, dot, glow, line, solid, type Drawing } from '../drawing'
import { MOSS, STONE, WHITE } from '../materials'

const WATER = '#5fe0e0'

export default {
  width: 180,
  height: 165,
  marks: [
    glow(WATER, 0, 80, 120),
    ball(STONE, 0, 42, 80, 14),
    dot(WATER, 0, 43, 71, 9),
    solid(STONE, 'M-16 42L-9 96L9 96L16 42Z'),
    solid(STONE, 'M-44 116Q-38 90 0 90Q38 90 44 116Z'),
    line(
      'M0 118L0 150Q-8 172 -24 148L-30 120M0 150Q8 172 24 148L30 120M-44 114Q-56 96 -56 46M44 114Q56 96 56 46',
      6,
      WATER,
    ),
    line('M0 124L0 146M-52 92L-55 62M54 84L55 66', 2, WHITE),
    solid(STONE, 'M-82 42Q0 22 82 42L72 2L-72 2Z'),
    line('M-40 33L-38 3M2 31L2 3M42 33L40 3', 2),
    solid(MOSS, 'M-84 43L-52 36L-56 24L-64 28L-70 14L-78 26Z'),
  ],
} satisfies Drawing
