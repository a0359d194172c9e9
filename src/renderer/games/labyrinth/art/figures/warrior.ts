import {
  ball,
  dot,
  flat,
  INK,
  joint,
  limb,
  line,
  living,
  place,
  solid,
  type Drawing,
} from '../drawing'
import { fist, leg, sword } from '../features'
import { BLUE, FROST, GOLD, IRON, LEATHER, RED, SPARK, STEEL, WINE } from '../materials'

export default {
  width: 150,
  height: 215,
  marks: [
    joint('tail', -14, 142, [
      solid(RED, 'M-10 148Q-50 132 -60 82Q-66 52 -86 32L-63 35L-54 20L-37 34L-20 27L4 90Z'),
      line('M-34 108Q-44 70 -52 44', 2, WINE),
    ]),
    leg(IRON, STEEL, '12 74 13, 24 44 11, 22 16 9'),
    ball(STEEL, 27, 45, 9),
    leg(IRON, STEEL, '-10 74 13, -20 44 11, -28 16 9'),
    ball(STEEL, -18, 44, 9),
    joint('body', 0, 80, [
      joint('arm', 22, 132, [
        limb(IRON, '22 132 10, 38 108 8, 58 110 8'),
        joint('weapon', 62, 111, [place(62, 111, { turn: -14 }, sword(104))]),
        fist(STEEL, 62, 111, 9),
        ball(STEEL, 25, 134, 13, 12),
      ]),
      solid(BLUE, 'M-23 88L24 88L30 56L3 48L-28 56Z'),
      line('M-26 60L3 53L28 60', 3, GOLD),
      solid(STEEL, 'M-27 142Q0 152 25 142Q38 116 22 88L-21 88Q-30 114 -27 142Z'),
      line('M10 140Q17 116 9 94', 2, IRON),
      solid(LEATHER, 'M-23 92L24 92L25 82L-24 82Z'),
      solid(GOLD, 'M3 94L15 94L15 80L3 80Z'),
      joint('head', 2, 146, [
        solid(RED, 'M4 192Q4 218 -22 215Q-48 210 -54 176L-42 184L-40 170Q-30 194 -12 190Z'),
        solid(STEEL, 'M-21 152L-22 174Q-20 198 4 198Q27 197 28 174L31 154L12 141Z'),
        flat(INK, 'M-6 177L29 177L29 167L18 165L17 150L10 150L9 165L-6 168Z'),
        living([dot(FROST, 4, 172, 3, 2.4), dot(FROST, 22, 172, 2.6, 2.4)]),
        solid(GOLD, 'M-22 180L-21 186L8 186L13 195L18 186L27 186L28 180Z'),
        dot(IRON, -13, 163, 3),
      ]),
      joint(
        'offArm',
        -22,
        132,
        [
          limb(IRON, '-22 132 10, -32 106 9, -18 96 8'),
          solid(STEEL, 'M-42 124Q-44 148 -22 148Q-6 146 -7 128Z'),
          joint(
            'offArm',
            -18,
            94,
            [
              solid(GOLD, 'M-48 116Q-30 116 -18 126Q-6 116 12 116Q14 72 -18 52Q-50 72 -48 116Z'),
              flat(BLUE, 'M-42 110Q-28 111 -18 118Q-8 111 6 110Q6 76 -18 60Q-42 76 -42 110Z'),
              flat('#274a9c', 'M-42 110Q-28 111 -18 118L-18 60Q-42 76 -42 110Z'),
              flat(SPARK, 'M-18 110L-13 97L-1 92L-13 87L-18 70L-23 87L-35 92L-23 97Z'),
            ],
            -1,
          ),
        ],
        1.5,
      ),
    ]),
  ],
} satisfies Drawing
