import { ball, dot, flat, INK, joint, limb, line, place, solid, type Drawing } from '../drawing'
import { fist, leg } from '../features'
import { goblinHead } from '../goblinkind'
import { BONE, BRASS, GOBLIN_SKIN, HIDE, IRON, LEATHER, WOOD } from '../materials'

export default {
  width: 125,
  height: 135,
  marks: [
    leg(GOBLIN_SKIN, GOBLIN_SKIN, '8 44 7, 22 28 6, 16 10 6'),
    leg(GOBLIN_SKIN, GOBLIN_SKIN, '-8 44 7, -14 26 6, -24 10 6'),
    joint('body', 0, 44, [
      joint('arm', 16, 76, [
        limb(GOBLIN_SKIN, '16 76 6, 32 58 5, 50 62 5'),
        joint('weapon', 53, 63, [
          place(53, 63, { turn: -22 }, [
            limb(WOOD, '0 -10 3, 0 14 3'),
            solid(IRON, 'M-4 12L-5 58L16 64L18 44L12 40L18 36L15 12Z'),
            dot(INK, 2, 52, 2.4),
            flat(BRASS, 'M4 14L14 14L15 26Q6 26 4 14Z'),
          ]),
        ]),
        fist(GOBLIN_SKIN, 53, 63, 7),
      ]),
      solid(HIDE, 'M-16 84L18 84Q28 60 22 30L12 36L4 26L-6 35L-22 29Q-26 60 -16 84Z'),
      line('M-22 48L23 48', 5, LEATHER),
      line('M6 68L14 60M6 60L14 68', 2),
      joint('head', 4, 84, [
        place(6, 102, {}, [
          ...goblinHead(GOBLIN_SKIN),
          solid(BONE, 'M-4 28L-2 44L8 29Z'),
          solid(IRON, 'M-22 14Q-18 33 3 32Q22 31 25 17Q0 20 -22 14Z'),
        ]),
      ]),
      joint('offArm', -14, 74, [
        limb(GOBLIN_SKIN, '-14 74 6, -28 60 5, -22 50 5'),
        ball(WOOD, -22, 52, 17),
        line('M-29 66L-29 38M-15 66L-15 38', 1.5),
        ball(IRON, -21, 52, 5),
      ]),
    ]),
  ],
} satisfies Drawing
