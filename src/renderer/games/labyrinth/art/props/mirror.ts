import { ball, dot, flat, INK, line, solid, type Drawing } from '../drawing'
import { eyeLights } from '../features'
import { BRASS, GOLD, NIGHT, RED, STONE } from '../materials'

export default {
  width: 140,
  height: 225,
  marks: [
    solid(BRASS, 'M-46 2L-14 30L14 30L46 2Z'),
    solid(GOLD, 'M-20 200L0 226L20 200Z'),
    ball(GOLD, 0, 116, 56, 92),
    dot(INK, 0, 116, 45, 81),
    flat(NIGHT, 'M-30 58Q-30 104 -12 112Q-26 150 2 154Q28 150 14 112Q32 104 30 58Q0 20 -30 58Z'),
    eyeLights(2, 132, 0.8, RED),
    line('M14 184L34 146M24 184L36 162', 3, STONE),
  ],
} satisfies Drawing
