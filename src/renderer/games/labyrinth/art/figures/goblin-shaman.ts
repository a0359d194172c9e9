import { ball, dot, flat, INK, joint, limb, line, place, solid, type Drawing } from '../drawing'
import { fist, flame, leg, skull, teeth } from '../features'
import { goblinHead } from '../goblinkind'
import { BONE, GOBLIN_SKIN, GOLD, HIDE, RED, SPARK, VENOM, WOOD } from '../materials'

const ROBE = '#2f8f92'
const feather = (colour: string, turn: number) =>
  place(2, 16, { turn }, [solid(colour, 'M0 0Q-13 26 0 48Q13 26 0 0Z'), line('M0 8L0 34', 1.5)])

export default {
  width: 125,
  height: 165,
  marks: [
    leg(GOBLIN_SKIN, GOBLIN_SKIN, '8 40 6, 14 10 6'),
    leg(GOBLIN_SKIN, GOBLIN_SKIN, '-8 40 6, -18 10 6'),
    joint('body', 0, 40, [
      joint(
        'arm',
        14,
        72,
        [
          joint(
            'weapon',
            52,
            66,
            [
              limb(WOOD, '48 4 2.5, 52 66 3, 56 122 3.5'),
              solid(RED, 'M57 116Q72 110 70 90Q60 98 57 116Z'),
              solid(SPARK, 'M58 118Q78 120 84 102Q68 104 58 118Z'),
              flame(56, 138, 0.75, '#4fe08a', '#e6ffd0'),
              skull(55, 132, 0.5),
            ],
            0.9,
          ),
          limb(GOBLIN_SKIN, '14 72 6, 32 60 5, 48 65 5'),
          fist(GOBLIN_SKIN, 52, 66, 6.5),
        ],
        0.6,
      ),
      solid(ROBE, 'M-16 82L16 82Q26 50 26 18L16 24L8 15L-2 23L-12 15L-28 20Q-26 54 -16 82Z'),
      line('M-22 36L-14 30L-6 36L2 30L10 36L18 30L24 35', 3, GOLD),
      teeth('-12 68, 18 66', 4, 9),
      joint('head', 2, 80, [
        place(2, 100, {}, [
          feather(RED, 58),
          feather(SPARK, 28),
          feather(RED, 0),
          feather(SPARK, -26),
          ...goblinHead(GOBLIN_SKIN),
          solid(BONE, 'M-16 18Q4 32 26 20L28 2L40 -12L16 -5L8 -10L2 -4L-14 -6Z'),
          flat(INK, 'M-10 14L3 9Q2 1 -4 1Q-11 3 -10 14ZM23 14L11 9Q12 1 17 1Q24 3 23 14Z'),
          dot(VENOM, -3, 6, 2.4),
          dot(VENOM, 18, 6, 2.2),
          line('M7 23L7 14', 3, RED),
        ]),
      ]),
      joint('offArm', -14, 72, [
        limb(GOBLIN_SKIN, '-14 70 6, -30 56 5, -36 44 5'),
        ball(HIDE, -38, 28, 8, 10),
        fist(GOBLIN_SKIN, -37, 42, 6),
      ]),
    ]),
  ],
} satisfies Drawing
