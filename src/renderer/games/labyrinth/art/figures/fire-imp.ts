import { ball, dot, flat, INK, joint, limb, line, solid, type Drawing } from '../drawing'
import { fist, flame, glare, teeth } from '../features'
import { NIGHT, SPARK, WINE } from '../materials'

const IMP_SKIN = '#f0583a'

export default {
  width: 145,
  height: 185,
  sinks: true,
  marks: [
    joint('body', 0, 90, [
      joint(
        'wing',
        -6,
        112,
        [
          solid(
            WINE,
            'M-4 108L-30 158Q-60 156 -78 128Q-60 132 -54 114Q-42 122 -34 102Q-22 110 -4 98Z',
          ),
          line('M-30 156L-53 116M-30 156L-34 104', 2),
        ],
        1.5,
      ),
      joint('tail', -8, 76, [
        limb(IMP_SKIN, '-8 76 4, -30 56 3, -50 54 2.5, -60 66 2'),
        solid(SPARK, 'M-60 62L-72 66L-66 84L-52 72Z'),
      ]),
      limb(IMP_SKIN, '8 76 7, 26 64 6, 18 46 4'),
      solid(NIGHT, 'M12 48L24 48L26 36L12 38Z'),
      limb(IMP_SKIN, '-6 74 7, 2 54 6, -10 40 4'),
      solid(NIGHT, 'M-17 43L-5 41L-6 29L-19 33Z'),
      joint('arm', 12, 106, [
        limb(IMP_SKIN, '12 106 5, 34 94 4, 52 100 4'),
        flame(57, 106, 0.9),
        fist(IMP_SKIN, 56, 101, 6),
      ]),
      ball(IMP_SKIN, 0, 92, 18, 23),
      dot('#ffc078', 5, 88, 10, 14),
      joint('head', 2, 114, [
        solid(NIGHT, 'M14 150Q28 160 26 182Q44 160 26 142ZM-12 142Q-32 160 -16 185Q-14 164 0 152Z'),
        solid(
          IMP_SKIN,
          'M-16 138L-38 146L-18 124Q-12 112 8 106Q28 116 30 134Q28 155 6 155Q-12 154 -16 138Z',
        ),
        glare(10, 137, 0.9),
        flat(INK, 'M-8 128Q10 120 27 128Q22 112 9 112Q-3 114 -8 128Z'),
        teeth('-4 125, 24 125', 5, 6),
      ]),
      joint('offArm', -12, 104, [
        limb(IMP_SKIN, '-12 104 5, -26 86 4, -42 84 4'),
        flame(-46, 89, 0.75),
        fist(IMP_SKIN, -45, 84, 6),
      ]),
    ]),
  ],
} satisfies Drawing
