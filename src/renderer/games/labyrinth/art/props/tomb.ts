import { dot, glow, limb, line, solid, type Drawing } from '../drawing'
import { flame } from '../features'
import { BONE, GOLD, IRON, RED, STONE } from '../materials'

export default {
  width: 210,
  height: 135,
  marks: [
    glow(GOLD, 0, 104, 80),
    solid(STONE, 'M-88 66L88 66L88 14L-88 14Z'),
    solid(STONE, 'M-98 16L98 16L102 2L-102 2Z'),
    solid(STONE, 'M-100 82L100 82L94 64L-94 64Z'),
    line('M-60 40L56 40M-38 52L-38 28', 5, IRON),
    line('M30 82L22 72L30 62L24 52'),
    solid(GOLD, 'M-28 84L-36 122L-16 106L0 132L16 106L36 122L28 84Z'),
    dot(RED, 0, 97, 5),
    limb(BONE, '-74 86 4, -74 102 4; 74 86 4, 74 98 4'),
    flame(-74, 109, 0.36),
    flame(74, 105, 0.36),
  ],
} satisfies Drawing
