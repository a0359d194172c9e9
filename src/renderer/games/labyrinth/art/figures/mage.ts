import { ball, dot, flat, INK, joint, limb, line, place, solid, type Drawing } from '../drawing'
import { fist, flame, leg } from '../features'
import { BONE, GOLD, LEATHER, NIGHT, RED, SKIN, SPARK, WINE, WOOD } from '../materials'

const ROBE = '#5a55d6'

export default {
  width: 150,
  height: 225,
  marks: [
    joint('tail', -12, 138, [solid(NIGHT, 'M-8 144Q-44 126 -50 76Q-54 40 -72 14Q-44 6 -20 14Z')]),
    leg(NIGHT, LEATHER, '12 50 8, 18 14 8'),
    leg(NIGHT, LEATHER, '-10 50 8, -18 14 8'),
    solid(ROBE, 'M-20 94L20 94Q28 50 40 16Q0 4 -40 16Q-28 50 -20 94Z'),
    flat(GOLD, 'M-38 23Q0 12 38 23L40 16Q0 4 -40 16Z'),
    solid('#e8dcff', 'M6 90L14 90L25 14L4 11Z'),
    joint('body', 0, 88, [
      joint(
        'arm',
        18,
        130,
        [
          joint(
            'weapon',
            60,
            112,
            [
              limb(
                WOOD,
                '56 6 3, 60 112 3.5, 63 168 4; 63 168 4, 50 182 3.5, 52 200 2; 63 168 4, 78 180 3.5, 79 196 2',
              ),
              flame(65, 178, 0.95),
            ],
            0.9,
          ),
          solid(ROBE, 'M14 140Q34 130 52 122L50 86Q28 98 14 116Z'),
          line('M50 120L48 90', 4, GOLD),
          fist(SKIN, 60, 112, 7.5),
        ],
        0.5,
      ),
      solid(ROBE, 'M-22 140Q0 148 20 140Q28 114 20 88L-20 88Q-26 114 -22 140Z'),
      solid(RED, 'M-21 96L21 96L22 86L-4 86L-8 60L-18 64L-15 86L-22 86Z'),
      ball(GOLD, 9, 91, 5),
      joint('head', 2, 142, [
        solid('#f3eef8', 'M-16 176Q-34 160 -32 126L-22 134L-16 122L-4 146Z'),
        ball(SKIN, 4, 162, 20, 20),
        solid(
          '#f3eef8',
          'M-14 162Q-2 152 12 155Q22 157 27 152Q32 128 16 104Q12 116 6 114Q-14 132 -14 162Z',
        ),
        line('M4 148Q13 153 22 147M8 140L10 126', 2, '#9c94b8'),
        dot(INK, 5, 165, 2.2, 3),
        dot(INK, 18, 165, 2, 3),
        ball(SKIN, 15, 157, 4.5, 3.5),
        solid(ROBE, 'M-19 180Q-14 204 -10 210Q-24 212 -38 202Q-30 228 -4 227Q14 218 24 182Z'),
        flat(GOLD, 'M-19 181L-17 190Q2 194 22 190L24 182Z'),
        solid(ROBE, 'M-42 168Q-22 186 6 185Q30 186 46 178Q30 171 6 173Q-18 174 -42 168Z'),
        flat(SPARK, 'M2 214L4 208L10 206L4 204L2 198L0 204L-6 206L0 208Z'),
      ]),
      joint('offArm', -18, 132, [
        solid(ROBE, 'M-14 140Q-34 138 -40 108L-38 76Q-22 84 -14 102Z'),
        place(-20, 94, { turn: 12 }, [
          solid(WINE, 'M-13 17L13 17L13 -17L-13 -17Z'),
          flat(BONE, 'M9 15L13 15L13 -15L9 -15Z'),
          flat(GOLD, 'M-2 9L4 0L-2 -9L-8 0Z'),
        ]),
        fist(SKIN, -26, 80, 7),
      ]),
    ]),
  ],
} satisfies Drawing
