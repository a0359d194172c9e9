import { joint, limb, line, place, solid, type Drawing } from '../drawing'
import { fist, leg } from '../features'
import { goblinHead } from '../goblinkind'
import { BONE, GOBLIN_SKIN, LEATHER, RED, SPARK, STEEL, WOOD } from '../materials'

const HOOD = '#b5452f'

export default {
  width: 135,
  height: 145,
  marks: [
    leg(LEATHER, GOBLIN_SKIN, '8 46 7, 20 28 6, 20 10 6'),
    leg(LEATHER, GOBLIN_SKIN, '-8 46 7, -18 28 6, -28 10 6'),
    joint('body', 0, 46, [
      joint(
        'tail',
        -14,
        70,
        [
          place(-26, 68, { turn: 34 }, [
            line('M-4 20L-6 44M4 20L6 42', 3, BONE),
            solid(RED, 'M-6 34L-12 50L-1 50ZM6 32L2 48L13 46Z'),
            solid(LEATHER, 'M-8 22L8 22L6 -22L-6 -22Z'),
          ]),
        ],
        0.4,
      ),
      solid('#5c7a3a', 'M-16 86L16 86Q24 60 21 34L0 28L-21 34Q-24 60 -16 86Z'),
      line('M-20 48L21 48', 5, LEATHER),
      joint('head', 2, 86, [
        place(0, 106, { scale: 0.95 }, [
          solid(HOOD, 'M-22 -14L-26 -32L-10 -28L2 -38L12 -28L24 -30L20 -14Z'),
          ...goblinHead(GOBLIN_SKIN),
          solid(HOOD, 'M-22 12Q-26 26 -42 36Q-8 46 14 32Q26 26 32 14Q4 22 -22 12Z'),
          solid(SPARK, 'M0 26Q-6 44 -22 50Q-16 34 0 26Z'),
        ]),
      ]),
      joint(
        'arm',
        10,
        74,
        [
          limb(GOBLIN_SKIN, '14 76 6, 36 70 5, 58 72 5'),
          line('M46 126L10 70L46 18', 1.6, BONE),
          limb(WOOD, '45 128 2, 55 112 3, 63 92 3.5, 65 72 4, 63 52 3.5, 55 32 3, 45 16 2'),
          fist(GOBLIN_SKIN, 63, 70, 6.5),
          limb(BONE, '8 71 0.8, 82 75 0.8'),
          solid(STEEL, 'M80 81L95 76L81 69Z'),
          limb(GOBLIN_SKIN, '-12 78 6, -22 64 5, 4 69 5'),
          fist(GOBLIN_SKIN, 8, 70, 6),
        ],
        0.2,
      ),
    ]),
  ],
} satisfies Drawing
