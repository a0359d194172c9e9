import { dot, glow, place, solid, type Drawing, type Mark } from '../drawing'
import { BONE, GOLD, RED, WHITE } from '../materials'

const toadstool = (x: number, scale: number, turn: number, cap: string): Mark =>
  place(x, 2, { scale, turn }, [
    glow(cap, 0, 104, 80),
    solid(BONE, 'M-16 0Q-6 50 -10 96L10 96Q12 50 16 0Z'),
    solid(cap, 'M-52 92Q-48 144 0 146Q48 144 52 92Q0 102 -52 92Z'),
    dot(WHITE, -24, 114, 8, 6),
    dot(WHITE, 4, 130, 9, 5),
    dot(WHITE, 28, 112, 6),
  ])

export default {
  width: 180,
  height: 150,
  marks: [
    toadstool(0, 1, 3, RED),
    toadstool(-46, 0.62, 14, '#3fc0b0'),
    toadstool(46, 0.5, -16, GOLD),
  ],
} satisfies Drawing
