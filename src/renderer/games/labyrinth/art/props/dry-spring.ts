import { ball, dot, line, solid, type Drawing } from '../drawing'
import { NIGHT, STONE } from '../materials'

export default {
  width: 180,
  height: 120,
  marks: [
    ball(STONE, 0, 42, 80, 14),
    dot(NIGHT, 0, 43, 71, 9),
    solid(STONE, 'M-16 42L-9 96L9 96L16 42Z'),
    solid(STONE, 'M-44 116Q-38 90 0 90Q38 90 44 116Z'),
    line('M10 116L4 106L10 98', 2),
    solid(STONE, 'M-82 42Q0 22 82 42L72 2L-72 2Z'),
    line('M-40 33L-38 3M2 31L2 3M42 33L40 3', 2),
  ],
} satisfies Drawing
