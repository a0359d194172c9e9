import { flat, glow, INK, joint, limb, line, place, solid, type Drawing } from '../drawing'
import { fist, flame, leg, skull, sword } from '../features'
import { BONE, FROST, IRON, WHITE } from '../materials'

const PLATE = '#565a80'
const SOUL = '#4fb8ff'

export default {
  width: 200,
  height: 285,
  marks: [
    joint(
      'tail',
      -20,
      190,
      [
        solid(
          '#23407c',
          'M-10 204Q-70 180 -80 100Q-84 60 -106 26L-82 38L-76 14L-58 40L-46 12L-32 40L0 30Z',
        ),
        flat(INK, 'M-66 86L-58 72L-68 58L-72 74Z'),
      ],
      0.7,
    ),
    leg(BONE, PLATE, '18 104 8, 34 62 7, 32 20 12'),
    limb(PLATE, '34 56 13, 32 26 12'),
    solid(IRON, 'M22 62L36 78L52 64L36 48Z'),
    leg(BONE, PLATE, '-14 104 8, -26 62 7, -36 20 12'),
    limb(PLATE, '-27 56 13, -35 26 12'),
    solid(IRON, 'M-40 62L-26 78L-10 64L-26 48Z'),
    joint('body', 0, 110, [
      joint('arm', 34, 184, [
        limb(BONE, '34 184 7, 52 148 6'),
        limb(PLATE, '54 146 9, 78 142 11'),
        joint('weapon', 84, 142, [
          glow(SOUL, 100, 226, 64),
          place(84, 142, { turn: -11, scale: 1.45 }, [
            ...sword(108, '#a9c8ee', IRON),
            line('M0 28L0 36M0 44L0 58M0 66L0 72', 2.5, FROST),
          ]),
        ]),
        fist(PLATE, 84, 142, 12),
        solid(BONE, 'M42 204L62 226L56 196Z'),
        solid(PLATE, 'M20 200Q50 218 62 180L34 174Z'),
      ]),
      solid('#23407c', 'M-8 112L20 112L22 58L12 66L4 48L-8 62Z'),
      solid(PLATE, 'M-26 122L-2 120L-8 88L-38 92ZM14 120L30 122L42 92L22 88Z'),
      limb(BONE, '2 118 6, 2 140 6'),
      solid(IRON, 'M-27 126L31 126L31 115L-27 115Z'),
      skull(5, 120, 0.42),
      solid(PLATE, 'M-38 198Q0 210 36 198Q48 164 26 138L6 132L-24 138Q-42 164 -38 198Z'),
      flat(INK, 'M-4 184L12 190L30 180L26 158L12 146L-2 158Z'),
      glow(SOUL, 13, 168, 34),
      line('M0 178Q13 172 27 177M1 168Q13 162 25 167M5 158L21 157', 3.5, BONE),
      joint('head', 4, 204, [
        flame(-2, 246, 1.05, SOUL, WHITE),
        solid(PLATE, 'M-24 202L-24 234Q-20 256 4 256Q28 254 30 234L30 204Z'),
        joint('jaw', 0, 210, [solid(BONE, 'M-2 212L24 208L22 197L2 198Z')], 0.7),
        skull(7, 226, 1, FROST),
        glow(SOUL, 12, 227, 24),
        solid(
          PLATE,
          'M-24 200L-26 236L-30 266L-14 250L-6 264L6 252L18 266L24 250L36 262L31 236L14 238L11 230L7 238L-8 236L-6 208Z',
        ),
      ]),
      joint('offArm', -34, 184, [
        limb(BONE, '-36 184 7, -54 146 6'),
        limb(PLATE, '-54 142 9, -50 116 11'),
        fist(PLATE, -48, 104, 12),
        solid(BONE, 'M-54 200L-78 224L-62 190ZM-40 208L-48 234L-52 202Z'),
        solid(PLATE, 'M-68 172Q-68 214 -32 212Q-16 204 -18 182Z'),
        line('M-66 176L-20 186', 3, IRON),
      ]),
    ]),
  ],
} satisfies Drawing
