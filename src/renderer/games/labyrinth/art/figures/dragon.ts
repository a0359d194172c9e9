import {
  dot,
  flat,
  glow,
  INK,
  joint,
  limb,
  line,
  living,
  place,
  solid,
  type Drawing,
  type Mark,
} from '../drawing'
import { clawedLeg, teeth } from '../features'
import { BONE, FIRE, MOUTH, SPARK } from '../materials'

const SCALES = '#d23a35'
const FAR_SCALES = '#93262f'
const BELLY = '#f6b45a'
const wing = (bones: string, skin: string): Mark[] => [
  solid(
    skin,
    'M0 0L-26 96L-62 150Q-130 146 -186 96Q-150 98 -146 52Q-112 66 -96 22Q-66 36 -46 -14Z',
  ),
  limb(
    bones,
    '0 0 13, -12 70 8, -62 148 7; -62 148 6, -130 134 4, -186 96 1.5; -62 148 4, -116 104 3, -146 52 1.5; -62 148 4, -88 84 3, -96 22 1.5',
  ),
  solid(BONE, 'M-68 152Q-60 172 -42 176Q-52 162 -54 146Z'),
]

export default {
  width: 400,
  height: 340,
  sinks: true,
  marks: [
    joint(
      'body',
      -30,
      70,
      [
        joint(
          'wing',
          20,
          160,
          [place(24, 164, { turn: -30, scale: 0.86 }, wing(FAR_SCALES, '#a8442e'))],
          0.7,
        ),
      ],
      0.5,
    ),
    joint(
      'tail',
      -90,
      60,
      [
        solid(BONE, 'M-132 62L-146 82L-116 74ZM-164 58L-166 80L-148 56Z'),
        limb(SCALES, '-84 70 36, -128 40 24, -166 38 16, -190 62 11, -192 94 6'),
        solid(BELLY, 'M-192 88L-210 96L-190 134L-174 96Z'),
      ],
      0.6,
    ),
    clawedLeg(FAR_SCALES, '56 100 20, 88 62 15, 84 20 14'),

    joint(
      'body',
      -30,
      70,
      [
        solid(BONE, 'M-104 116L-122 146L-84 136ZM-76 142L-84 174L-52 152Z'),
        solid(
          SCALES,
          'M-116 76Q-108 150 -30 162Q30 186 66 160Q92 112 58 64Q10 26 -60 36Q-110 42 -116 76Z',
        ),
        solid(BELLY, 'M62 164Q94 112 58 64Q20 34 -30 36Q22 62 34 104Q38 140 36 164Z'),
        line(
          'M38 140Q58 132 75 138M36 114Q56 106 76 112M26 88Q46 80 68 84M8 64Q26 56 48 58',
          2.5,
          '#a85a2a',
        ),
        joint(
          'head',
          44,
          160,
          [
            solid(BONE, 'M14 184L-10 204L18 208ZM18 216L0 242L32 238ZM36 244L26 272L56 260Z'),
            solid(
              SCALES,
              'M-4 140Q12 166 12 200Q18 258 76 282L106 244Q68 228 70 196Q84 160 76 128L62 138L52 118L38 132L24 118L14 138Z',
            ),
            flat(BELLY, 'M40 134Q30 216 84 244L92 236Q68 222 70 196Q84 160 76 128L62 138L52 118Z'),
            line(
              'M41 154Q58 148 77 153M42 174Q58 170 74 175M47 196L69 194M58 218L73 211',
              2.5,
              '#a85a2a',
            ),
            joint(
              'head',
              88,
              256,
              [
                solid(BONE, 'M104 288Q96 320 72 338Q104 332 122 290Z'),
                flat(MOUTH, 'M96 256L170 252L150 234L100 236Z'),
                glow(FIRE, 150, 244, 46),
                joint('jaw', 96, 248, [
                  teeth('122 238, 172 230', 5, -9),
                  solid(
                    SCALES,
                    'M84 254Q112 236 176 230Q174 218 158 216L128 216L114 204L110 218L94 212Q80 230 84 254Z',
                  ),
                ]),
                living([flat(SPARK, 'M108 250Q134 254 160 246Q134 238 108 250Z')]),
                teeth('118 255, 186 251', 6, 11),
                solid(
                  SCALES,
                  'M70 262Q74 296 108 296Q130 294 142 280L170 274L180 282Q196 272 192 251L124 254L104 248L90 236L60 238L72 250L50 260Z',
                ),
                solid(BONE, 'M82 274Q48 286 30 324Q66 310 98 292Z'),
                flat(INK, 'M106 284L136 272Q122 260 110 268Z'),
                living([flat(SPARK, 'M110 280L130 272Q121 264 113 270Z')]),
                dot(INK, 121, 272, 1.8, 5),
                line('M102 288L138 273M176 268L182 265', 4),
              ],
              0.9,
            ),
          ],
          0.9,
        ),
        joint('wing', -14, 140, [place(-14, 140, {}, wing(SCALES, '#f07f3c'))]),
        line('M-22 108Q-14 100 -6 108M-30 90Q-22 82 -14 90M-10 88Q-2 80 6 88', 2.5, FAR_SCALES),
      ],
      0.5,
    ),
    clawedLeg(SCALES, '-72 78 36, -46 50 22, -74 20 16'),

    joint('arm', 10, 96, [clawedLeg(SCALES, '10 96 22, 6 58 16, 28 24 14')], 0.6),
  ],
} satisfies Drawing
