import { dot, flat, glow, INK, joint, limb, line, living, solid, type Drawing } from '../drawing'
import { clawedLeg, flame, teeth } from '../features'
import { BONE, FIRE, MOUTH, NIGHT, VENOM } from '../materials'

const SCALES = '#e07b2e'
const FAR_SCALES = '#a04a26'
const BELLY = '#ffe0a0'

export default {
  width: 240,
  height: 165,
  sinks: true,
  marks: [
    joint(
      'tail',
      -56,
      62,
      [
        solid(NIGHT, 'M-84 68L-88 88L-70 74ZM-104 70L-98 88L-92 64Z'),
        limb(SCALES, '-52 62 20, -86 54 13, -108 66 8, -114 92 3'),
        flame(-114, 92, 0.7),
      ],
      0.8,
    ),
    clawedLeg(FAR_SCALES, '36 60 12, 56 38 9, 54 14 9'),
    clawedLeg(FAR_SCALES, '-30 60 14, -14 36 10, -24 14 8'),
    joint(
      'body',
      -20,
      56,
      [
        solid(NIGHT, 'M-56 82L-58 108L-36 92ZM-32 92L-28 120L-10 96ZM-6 96L2 122L16 98Z'),
        solid(SCALES, 'M-68 60Q-60 98 -10 100Q40 108 52 76Q50 34 -6 34Q-62 32 -68 60Z'),
        flat(BELLY, 'M52 76Q50 34 -6 34L-26 36Q24 44 32 80Z'),
        line('M-30 94L-26 78M-14 97L-10 80M2 98L4 84', 4, FAR_SCALES),
        joint(
          'head',
          32,
          86,
          [
            solid(SCALES, 'M12 92Q26 124 52 140L74 112Q54 100 52 70L40 78L30 70L24 84Z'),
            flat(BELLY, 'M40 78Q44 108 66 118L72 110Q54 100 52 70Z'),
            flat(MOUTH, 'M64 122L112 120L104 106L66 108Z'),
            glow(FIRE, 100, 114, 30),
            joint('jaw', 64, 116, [
              teeth('82 109, 112 105', 4, -7),
              solid(SCALES, 'M56 120Q78 108 116 105Q112 95 96 96L70 98Q56 104 56 120Z'),
            ]),
            teeth('80 121, 120 119', 5, 8),
            solid(
              SCALES,
              'M44 128Q48 152 72 152Q88 150 96 140L116 137Q126 132 124 119L78 121L58 112L36 114Z',
            ),
            solid(BONE, 'M54 138Q34 142 22 164Q48 162 66 150Z'),
            flat(INK, 'M70 144L93 135Q82 125 73 131Z'),
            living([flat(VENOM, 'M73 140L88 135Q81 129 75 133Z')]),
            dot(INK, 82, 135, 1.5, 4),
            dot(INK, 116, 131, 2),
          ],
          1.2,
        ),
      ],
      0.6,
    ),
    clawedLeg(SCALES, '-44 60 20, -30 38 13, -52 16 10'),
    joint('arm', 18, 62, [clawedLeg(SCALES, '18 60 14, 10 36 10, 22 14 9')], 0.6),
  ],
} satisfies Drawing
