import { flat, glow, INK, joint, limb, line, solid, type Drawing } from '../drawing'
import { eyeLights } from '../features'
import { BLACK_IRON, FROST } from '../materials'

const SHROUD = '#5f8fa8'
const MIST = '#c9f4f4'

export default {
  width: 160,
  height: 220,
  sinks: true,
  marks: [
    glow(FROST, 0, 120, 110),
    joint('body', 0, 110, [
      joint('tail', 0, 110, [
        solid(
          '#3d5a7c',
          'M-26 140Q-54 110 -82 104Q-66 94 -52 96Q-64 70 -86 56Q-56 54 -40 66Q-42 36 -62 18Q-10 26 18 100Z',
        ),
      ]),
      joint(
        'arm',
        20,
        152,
        [
          limb(
            MIST,
            '44 136 4, 66 136 4; 66 136 4, 80 148 2, 92 144 0.8; 66 136 4, 84 137 2, 95 129 0.8; 66 135 4, 79 126 2, 84 116 0.8',
          ),
          solid(SHROUD, 'M14 164Q36 154 56 146L54 112L46 122L38 98L30 120L14 116Z'),
        ],
        0.8,
      ),
      solid(
        SHROUD,
        'M-26 164L24 164Q36 110 18 70L12 84Q4 50 -22 30Q-14 52 -18 72Q-28 58 -42 54Q-26 100 -26 164Z',
      ),
      flat(INK, 'M-6 146L20 146L16 112L6 100L-4 114Z'),
      line('M-2 138L17 138M-1 128L15 128M2 118L12 118M7 144L7 110', 3, MIST),
      line('M-24 118Q-4 84 26 100', 4, BLACK_IRON),
      joint('head', 4, 162, [
        solid(SHROUD, 'M-26 154Q-30 188 -20 202L-40 214Q-2 228 22 206Q38 188 34 160L10 144Z'),
        flat(INK, 'M-8 170Q-6 198 13 200Q30 192 29 168Q24 154 11 151Q-4 156 -8 170Z'),
        eyeLights(12, 181, 1.1, FROST),
        joint(
          'jaw',
          0,
          168,
          [flat(FROST, 'M6 168L10 165L13 169L16 165L20 168L17 157L13 160L10 156Z')],
          0.4,
        ),
      ]),
      joint('offArm', -20, 152, [
        limb(
          MIST,
          '-42 124 4, -40 106 4; -40 106 3.5, -48 94 2, -45 82 0.8; -40 106 3.5, -37 92 2, -31 82 0.8; -39 107 3, -28 100 1.6, -23 92 0.8',
        ),
        solid(SHROUD, 'M-16 162Q-44 158 -58 112L-48 120L-42 112L-34 122L-26 114Z'),
      ]),
    ]),
  ],
} satisfies Drawing
