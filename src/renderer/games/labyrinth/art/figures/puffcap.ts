import { ball, dot, glow, INK, joint, limb, line, solid, type Drawing } from '../drawing'
import { glare, leg } from '../features'

const STALK = '#eadcc0'
const CAP = '#c04fd0'
const SPORE = '#9dffe0'

export default {
  width: 135,
  height: 150,
  sinks: true,
  marks: [
    glow(CAP, 0, 104, 96),
    leg(STALK, STALK, '12 30 8, 16 10 8'),
    leg(STALK, STALK, '-12 30 8, -20 10 8'),
    joint('body', 0, 24, [
      joint('arm', 20, 56, [limb(STALK, '20 56 6, 38 44 5, 48 50 6')]),
      solid(STALK, 'M-18 92L22 92Q26 66 32 44Q32 18 2 18Q-30 18 -29 44Q-22 66 -18 92Z'),
      glare(7, 60, 1, SPORE),
      joint('jaw', -6, 44, [dot(INK, 9, 39, 7, 8), dot(SPORE, 9, 36, 4, 3.5)], 0.4),
      joint(
        'head',
        0,
        80,
        [
          ball('#5c2a78', 2, 86, 56, 12),
          line('M-38 82L-20 88M-12 78L-6 88M16 78L10 88M42 82L24 88', 2, SPORE),
          solid(CAP, 'M-64 88Q-70 146 0 150Q70 146 68 88Q2 100 -64 88Z'),
          dot(SPORE, -34, 116, 11, 10),
          dot(SPORE, 6, 132, 13, 9),
          dot(SPORE, 42, 114, 10, 11),
          dot(SPORE, 4, 106, 6, 5),
          dot(SPORE, -54, 100, 4),
          dot(SPORE, -58, 146, 3),
          dot(SPORE, 56, 152, 4),
          dot(SPORE, 72, 134, 2.4),
        ],
        0.7,
      ),
      joint('offArm', -22, 56, [limb(STALK, '-22 54 6, -38 44 5, -42 32 6')], 2),
    ]),
  ],
} satisfies Drawing
