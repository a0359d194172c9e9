import { ball, dot, INK, line, place, solid, type Drawing } from '../drawing'
import imp from '../figures/fire-imp'
import { BLACK_IRON, GOLD, IRON } from '../materials'

export default {
  width: 150,
  height: 215,
  marks: [
    solid(BLACK_IRON, 'M-62 16L62 16L68 2L-68 2Z'),
    place(0, -8, { scale: 0.8 }, [...imp.marks]),
    line(
      'M-58 16L-58 140Q-54 190 0 192Q54 190 58 140L58 16M-30 16L-30 150Q-26 186 0 192Q26 186 30 150L30 16M0 16L0 192M-58 146L58 146',
      9,
    ),
    line(
      'M-58 16L-58 140Q-54 190 0 192Q54 190 58 140L58 16M-30 16L-30 150Q-26 186 0 192Q26 186 30 150L30 16M0 16L0 192M-58 146L58 146',
      4,
      IRON,
    ),
    ball(IRON, 0, 200, 10),
    solid(GOLD, 'M34 50L56 50L56 30L34 30Z'),
    dot(INK, 45, 40, 3),
  ],
} satisfies Drawing
