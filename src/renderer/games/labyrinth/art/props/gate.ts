import { flat, glow, INK, line, solid, type Drawing } from '../drawing'
import { FROST, IRON, MOSS, STONE } from '../materials'

export default {
  width: 200,
  height: 235,
  marks: [
    solid(STONE, 'M-92 2L-92 140Q-88 226 0 230Q88 226 92 140L92 2Z'),
    flat(INK, 'M-64 0L-64 138Q-60 200 0 202Q60 200 64 138L64 0Z'),
    glow(FROST, 0, 110, 84),
    line(
      'M-92 48L-64 48M-92 96L-64 96M-92 142L-64 140M-74 194L-52 176M92 48L64 48M92 96L64 96M92 142L64 140M74 194L52 176',
    ),
    line(
      'M-44 180L-44 4M-22 196L-22 4M0 200L0 4M22 196L22 4M44 180L44 4M-62 150L62 150M-62 98L62 98M-62 46L62 46',
      5,
      IRON,
    ),
    solid(STONE, 'M-18 236L18 236L12 196L-12 196Z'),
    solid(MOSS, 'M-94 140Q-92 190 -60 214L-62 190L-72 186L-70 160L-80 166L-84 118Z'),
  ],
} satisfies Drawing
