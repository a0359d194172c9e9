import { ball, dot, flat, INK, joint, limb, line, place, solid, type Drawing } from '../drawing'
import { clawedLeg, fist } from '../features'
import { goblinHead } from '../goblinkind'
import {
  BLUE,
  GOBLIN_SKIN,
  GOLD,
  HIDE,
  IRON,
  LEATHER,
  PURPLE,
  RED,
  STEEL,
  WINE,
  WOOD,
} from '../materials'

const ERMINE = '#f4eee6'

export default {
  width: 215,
  height: 255,
  marks: [
    joint(
      'tail',
      -30,
      150,
      [
        solid(PURPLE, 'M-20 170Q-76 140 -82 70Q-88 30 -110 6L10 6Z'),
        solid(ERMINE, 'M-104 18Q-50 22 0 18L0 2L-114 2Z'),
        dot(INK, -90, 10, 2, 4),
        dot(INK, -68, 10, 2, 4),
      ],
      0.3,
    ),
    clawedLeg(GOBLIN_SKIN, '26 56 16, 38 34 12, 34 16 11'),
    clawedLeg(GOBLIN_SKIN, '-22 56 16, -32 34 12, -36 16 11'),
    joint('body', 0, 56, [
      joint('arm', 42, 138, [
        limb(GOBLIN_SKIN, '42 138 14, 68 112 11, 92 114 10'),
        limb(GOLD, '80 124 3, 82 103 3'),
        joint('weapon', 96, 116, [
          place(96, 116, { turn: -14 }, [
            limb(WOOD, '0 -20 5, 0 24 5'),
            solid(IRON, 'M-7 20L-9 112L38 118Q46 84 40 68L32 62L40 56L36 22Z'),
            flat(STEEL, 'M28 116L38 118Q46 84 40 68L32 62L40 56L36 22L27 22Q36 70 28 116Z'),
            dot(INK, 4, 100, 5),
          ]),
        ]),
        fist(GOBLIN_SKIN, 96, 116, 12),
      ]),
      ball(GOBLIN_SKIN, 4, 98, 62, 58),
      dot('#cfe28a', 20, 90, 38, 32),
      line('M22 80Q26 75 31 80'),
      solid(RED, 'M-52 62Q4 42 58 62L54 34L30 38L14 22L-4 36L-50 32Z'),
      solid(LEATHER, 'M-56 70Q4 50 61 70L57 56Q4 36 -52 56Z'),
      solid(GOLD, 'M4 64L32 64L32 40L4 40Z'),
      dot(RED, 18, 52, 6),
      line('M-14 140Q16 100 46 140', 5, GOLD),
      ball(GOLD, 17, 116, 9),
      solid(
        ERMINE,
        'M-58 128Q-62 166 -20 168L44 166Q64 156 56 134L40 142L-12 140L-28 124L-42 134Z',
      ),
      dot(INK, -42, 150, 2, 4),
      dot(INK, -24, 142, 2, 4),
      joint(
        'head',
        12,
        148,
        [
          ball(GOBLIN_SKIN, 17, 150, 32, 17),
          place(14, 178, { scale: 1.42 }, goblinHead(GOBLIN_SKIN)),
          place(10, 200, { turn: 13 }, [
            ball(WINE, 0, 26, 30, 18),
            solid(GOLD, 'M-38 -2L-46 46L-24 26L-14 54L2 28L18 54L27 26L46 46L38 -2Q0 6 -38 -2Z'),
            dot(RED, 2, 14, 6, 7),
            dot(BLUE, -22, 12, 4.5),
            dot(BLUE, 25, 12, 4.5),
          ]),
        ],
        0.8,
      ),
      joint('offArm', -44, 130, [
        limb(GOBLIN_SKIN, '-46 124 14, -70 100 11, -62 78 10'),
        solid(HIDE, 'M-68 66Q-92 44 -78 26L-46 26Q-34 46 -54 66Z'),
        dot(GOLD, -62, 42, 7),
        fist(GOBLIN_SKIN, -61, 72, 12),
      ]),
    ]),
  ],
} satisfies Drawing
