import {
  ball,
  dot,
  flat,
  glow,
  joint,
  limb,
  line,
  solid,
  type Drawing,
  type Mark,
} from '../drawing'
import { glare, teeth } from '../features'
import { MOUTH, RED, VENOM, WINE } from '../materials'

const SHELL = '#d9d2e6'
const FAR_SHELL = '#8a80a8'
const EGG = '#b9f07a'
const egg = (x: number, y: number, radius: number): Mark[] => [
  ball(EGG, x, y, radius),
  dot('#4f7a3a', x + 1, y - 1, radius * 0.36),
]

export default {
  width: 370,
  height: 265,
  sinks: true,
  marks: [
    limb(
      FAR_SHELL,
      '20 110 9, 60 204 7, 128 140 5, 146 8 2; 0 110 9, -110 170 7, -150 90 5, -152 8 2; 10 100 8, 84 130 6, 104 70 4, 100 8 2',
    ),
    joint(
      'arm',
      44,
      112,
      [
        limb(SHELL, '44 112 9, 104 226 8, 164 178 6'),
        solid(WINE, 'M156 184L172 182Q192 130 180 76Q174 130 156 184Z'),
      ],
      0.4,
    ),
    joint('body', 0, 90, [
      joint(
        'tail',
        -10,
        116,
        [
          glow(VENOM, -96, 214, 84),
          ...egg(-150, 196, 19),
          ...egg(-122, 226, 22),
          ...egg(-82, 242, 20),
          ...egg(-46, 228, 16),
          ball(SHELL, -80, 146, 88, 76),
          flat(WINE, 'M-112 200L-52 204L-72 166L-44 122L-80 134L-110 118L-90 164Z'),
          line('M-150 172Q-132 140 -146 108M-22 190Q-34 160 -18 128', 3, FAR_SHELL),
          ...egg(-140, 204, 12),
          ...egg(-102, 218, 11),
        ],
        0.5,
      ),
      ball(FAR_SHELL, 20, 100, 44, 38),
      joint('head', 44, 104, [
        solid(WINE, 'M46 134L36 174L62 148L70 188L86 150L108 180L108 136Z'),
        flat(MOUTH, 'M58 84L112 84L100 58L72 56Z'),
        joint(
          'jaw',
          92,
          84,
          [
            solid(WINE, 'M100 88Q140 70 118 24Q116 56 94 66ZM56 84Q48 44 84 20Q70 52 82 78Z'),
            dot(VENOM, 118, 14, 4, 7),
            dot(VENOM, 86, 11, 3, 5),
          ],
          -0.8,
        ),
        ball(SHELL, 80, 110, 42, 37),
        teeth('72 78, 106 80', 4, 10),
        glow(RED, 92, 110, 46),
        glare(92, 106, 1.6, '#ff4d5e'),
        ball(RED, 60, 126, 4),
        ball(RED, 80, 131, 4.5),
        ball(RED, 100, 131, 4),
        ball(RED, 114, 124, 2.5),
      ]),
    ]),
    limb(
      SHELL,
      '-4 88 10, -104 116 9, -160 70 6, -184 3 2; 4 82 10, -52 104 9, -84 58 6, -90 3 2; 22 78 10, -8 92 9, -10 46 6, 14 3 2',
    ),
    line('M-154 78L-162 62M-78 62L-88 54M-16 48L-4 46', 6, WINE),
  ],
} satisfies Drawing
