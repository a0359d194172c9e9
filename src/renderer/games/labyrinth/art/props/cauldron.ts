import { ball, dot, limb, line, type Drawing } from '../drawing'
import { flame } from '../features'
import { BLACK_IRON, BONE, IRON, LEATHER, VENOM, WOOD } from '../materials'

export default {
  width: 170,
  height: 160,
  marks: [
    limb(WOOD, '-72 3 3, 6 158 3; 72 3 3, -6 158 3'),
    line('M0 146L0 118M-34 88Q0 146 34 88', 3, IRON),
    limb(LEATHER, '-34 6 6, 30 14 6; 34 6 6, -26 16 6'),
    flame(-16, 14, 0.8),
    flame(16, 14, 0.9),
    ball(BLACK_IRON, 0, 66, 42, 30),
    ball(IRON, 0, 88, 40, 8),
    dot(VENOM, 0, 89, 33, 5),
    limb(BONE, '12 90 3, 26 110 3, 28 114 5'),
    dot(VENOM, -12, 104, 4),
    dot(VENOM, -4, 116, 2.5),
  ],
} satisfies Drawing
