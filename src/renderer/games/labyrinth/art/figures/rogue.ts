import { ball, flat, INK, joint, limb, line, place, solid, type Drawing } from '../drawing'
import { fist, glare, leg } from '../features'
import { GOLD, HIDE, LEATHER, NIGHT, RED, SKIN, STEEL, WHITE, WINE } from '../materials'

const CLOAK = '#2f9a7c'
const dagger = [
  solid(STEEL, 'M-5 9Q-8 36 4 58Q10 32 5 9Z'),
  limb(GOLD, '-10 9 2, 10 9 2; 0 -11 2.5, 0 8 2.5'),
]

export default {
  width: 150,
  height: 195,
  marks: [
    joint('tail', -4, 132, [
      solid(CLOAK, 'M0 136Q-44 126 -70 62L-52 68L-48 48L-32 62L-20 48L0 90Z'),
      solid(
        RED,
        'M-4 138Q-30 152 -50 142Q-66 138 -84 150L-76 134L-86 126Q-62 122 -48 130Q-26 134 -4 126Z',
      ),
    ]),
    leg(NIGHT, LEATHER, '8 72 11, 32 50 9, 26 20 7'),
    leg(NIGHT, LEATHER, '-8 72 11, -20 42 9, -40 20 7'),
    joint('body', 0, 76, [
      joint('arm', 24, 120, [
        limb(NIGHT, '24 120 8, 40 102 7, 58 106 6'),
        limb(LEATHER, '46 103 7, 56 106 7'),
        joint('weapon', 63, 108, [place(63, 108, { turn: -28 }, dagger)]),
        fist(SKIN, 63, 108, 7),
      ]),
      solid(LEATHER, 'M-18 82L18 82L25 58L4 64L-2 56L-24 62Z'),
      solid(HIDE, 'M-16 130Q8 138 28 126Q30 100 17 78L-17 78Q-20 104 -16 130Z'),
      line('M24 122L-14 86', 7, LEATHER),
      line('M12 118L18 106M4 111L10 99', 3, STEEL),
      solid(NIGHT, 'M-19 84L19 84L19 75L-19 75Z'),
      ball(GOLD, 7, 79, 4),
      joint('head', 10, 132, [
        solid(CLOAK, 'M-14 136Q-22 158 -16 174L-30 186Q-4 198 18 188Q36 178 42 164Q38 140 24 130Z'),
        flat(INK, 'M0 146Q0 172 20 175Q32 172 37 162Q35 144 24 136Z'),
        flat(SKIN, 'M4 151L5 162Q20 167 35 161L33 151Z'),
        glare(20, 157, 0.72, WHITE),
        solid(RED, 'M-12 140Q-4 150 4 149L22 151L35 148Q32 132 20 122Q-2 124 -12 140Z'),
        line('M4 140Q14 134 26 138', 2, WINE),
      ]),
      joint('offArm', -12, 120, [
        limb(NIGHT, '-12 120 8, -32 104 7, -30 86 6'),
        solid(CLOAK, 'M-28 114Q-26 134 -8 134Q2 126 0 114L-12 118Z'),
        place(-29, 82, { turn: 140, scale: 0.9 }, dagger),
        fist(SKIN, -29, 82, 7),
      ]),
    ]),
  ],
} satisfies Drawing
