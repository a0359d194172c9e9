import { ball, dot, glow, INK, line, solid, type Drawing } from '../drawing'
import { GOLD, WOOD } from '../materials'

export default {
  width: 150,
  height: 105,
  marks: [
    glow(GOLD, 0, 56, 100),
    solid(WOOD, 'M-58 58L58 58L54 2L-54 2Z'),
    line('M-56 38L56 38M-55 20L55 20', 1.5),
    solid(WOOD, 'M-60 58Q-62 102 -30 102L30 102Q62 102 60 58Z'),
    line('M-56 82L56 82', 1.5),
    solid(
      GOLD,
      'M-44 2L-46 58Q-46 92 -36 102L-24 102Q-33 90 -33 58L-32 2ZM32 2L33 58Q33 90 24 102L36 102Q46 92 46 58L44 2Z',
    ),
    solid(GOLD, 'M-62 63L62 63L62 54L-62 54Z'),
    solid(GOLD, 'M-12 70L12 70L12 46L0 38L-12 46Z'),
    dot(INK, 0, 58, 3.5),
    line('M0 58L0 48', 3),
    ball(GOLD, 70, 5, 9, 3),
    ball(GOLD, 66, 11, 9, 3),
    ball(GOLD, -72, 4, 8, 3),
  ],
} satisfies Drawing
