import { ball, dot, flat, glow, INK, limb, line, solid, type Drawing } from '../drawing'
import { fist, leg } from '../features'
import { HIDE, IRON, LEATHER, NIGHT, RED, SKIN, SPARK, WOOD } from '../materials'

const COAT = '#8a6a4a'

export default {
  width: 150,
  height: 195,
  marks: [
    solid(HIDE, 'M-14 150Q-62 164 -68 116L-64 70L-14 66Z'),
    limb(RED, '-62 156 10, -24 164 10'),
    ball(IRON, -64, 76, 11),
    leg(NIGHT, LEATHER, '10 40 7, 14 14 7'),
    leg(NIGHT, LEATHER, '-10 40 7, -18 14 7'),
    limb(WOOD, '54 3 2.5, 56 176 3, 66 186 2.5, 78 180 2'),
    line('M78 178L78 162', 2),
    glow(SPARK, 78, 146, 60),
    solid(SPARK, 'M70 160L86 160L89 134L67 134Z'),
    line('M78 160L78 134', 2),
    solid(COAT, 'M-22 136L22 134Q32 80 34 22L-36 22Q-34 90 -22 136Z'),
    line('M10 120L12 24M-28 80L28 80', 3),
    limb(COAT, '16 120 9, 32 100 8, 46 104 8'),
    fist(SKIN, 55, 105, 7),
    solid(COAT, 'M-24 126Q-26 172 4 180Q32 172 34 144L26 120L4 112Z'),
    flat(INK, 'M-4 140Q0 164 14 164Q28 158 28 140Q22 126 12 124Q0 128 -4 140Z'),
    dot(SPARK, 9, 146, 2.6),
    dot(SPARK, 21, 146, 2.4),
  ],
} satisfies Drawing
