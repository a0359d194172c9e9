import { flat, glow, line, place, solid } from './drawing'
import { flame } from './features'
import { BONE, FROST, SPARK, STEEL, WHITE } from './materials'

const fire = [place(20, 0, { turn: 90 }, [flame(0, 0, 1.1)])]
const MAGIC = '#d6a2ff'

/** What flies across a room: a picture round 0 0 that points right, and how many of it fly. */
export const VOLLEYS = {
  breath: { count: 18, marks: fire },
  fire: { count: 4, marks: fire },
  lightning: {
    count: 5,
    marks: [glow(SPARK, 0, 0, 36), line('M-44 4L-18 -10L-8 10L12 -10L20 6L44 -2', 5, SPARK)],
  },
  ice: { count: 5, marks: [glow(FROST, 0, 0, 30), solid(FROST, 'M-22 0L-8 7L26 0L-8 -7Z')] },
  spark: {
    count: 2,
    marks: [glow(MAGIC, 0, 0, 34), flat(WHITE, 'M-22 0L-4 4L0 14L4 4L14 0L4 -4L0 -14L-4 -4Z')],
  },
  arrow: {
    count: 1,
    marks: [line('M-36 0L20 0M-40 5L-30 0L-40 -5', 3, BONE), solid(STEEL, 'M18 5L32 0L18 -5Z')],
  },
}
