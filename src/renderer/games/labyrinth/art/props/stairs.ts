import { flat, glow, INK, line, solid, type Drawing } from '../drawing'
import { GOLD, IRON, STONE } from '../materials'

export default {
  width: 200,
  height: 215,
  marks: [
    solid(STONE, 'M-92 2L-92 130Q-88 206 0 210Q88 206 92 130L92 2Z'),
    flat(INK, 'M-64 0L-64 128Q-60 180 0 182Q60 180 64 128L64 0Z'),
    glow(GOLD, 10, 60, 90),
    line(
      'M-92 46L-64 46M-92 92L-64 92M-90 140L-63 134M-66 184L-46 164M92 46L64 46M92 92L64 92M90 140L63 134M66 184L46 164',
    ),
    solid(IRON, 'M-62 2L-62 84L-36 84L-36 64L-12 64L-12 44L12 44L12 24L36 24L36 2Z'),
    solid(GOLD, 'M-16 214L16 214L16 198L24 198L0 176L-24 198L-16 198Z'),
  ],
} satisfies Drawing
