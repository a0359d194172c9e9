import { limb, line, solid, type Drawing } from '../drawing'
import { BONE, STONE } from '../materials'

export default {
  width: 160,
  height: 110,
  marks: [
    solid(STONE, 'M-66 20L66 20L72 2L-72 2Z'),
    solid(STONE, 'M-44 72L44 72L50 20L-50 20Z'),
    solid(STONE, 'M-60 88L60 88L54 70L-54 70Z'),
    line('M-22 46Q0 30 22 46'),
    limb(BONE, '-46 92 4, -46 97 4; 46 92 4, 46 95 4'),
    line('M-46 106Q-52 116 -46 124Q-40 132 -46 140', 2, STONE),
  ],
} satisfies Drawing
