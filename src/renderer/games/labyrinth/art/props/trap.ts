import { dot, INK, place, solid, type Drawing, type Mark } from '../drawing'
import { skull } from '../features'
import { BLACK_IRON, IRON, STEEL } from '../materials'

const spike = (x: number, height: number): Mark =>
  solid(STEEL, `M${x - 8} 12L${x} ${height}L${x + 8} 12Z`)

export default {
  width: 190,
  height: 110,
  marks: [
    solid(BLACK_IRON, 'M-76 22L76 22L90 2L-90 2Z'),
    spike(-58, 72),
    spike(-28, 96),
    spike(2, 106),
    spike(32, 92),
    spike(60, 70),
    place(1, 56, { turn: 18 }, [skull(0, 0, 0.75)]),
    solid(IRON, 'M-86 13L86 13L90 2L-90 2Z'),
    dot(INK, -70, 7, 2),
    dot(INK, 0, 7, 2),
    dot(INK, 70, 7, 2),
  ],
} satisfies Drawing
