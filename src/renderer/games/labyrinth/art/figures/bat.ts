import { ball, dot, flat, joint, limb, place, solid, type Drawing, type Mark } from '../drawing'
import { glare, teeth } from '../features'
import { MOUTH, NIGHT, TONGUE, WINE } from '../materials'

const FUR = '#6b4a78'
const wing = (skin: string, side: number): Mark[] => [
  solid(
    skin,
    `M0 0L${side * 40} 52Q${side * 78} 46 ${side * 96} 6Q${side * 76} 14 ${side * 68} -14Q${side * 50} 0 ${side * 38} -26Q${side * 22} -10 0 -26Z`,
  ),
  limb(
    FUR,
    `0 0 5, ${side * 40} 52 3.5, ${side * 72} 38 2, ${side * 96} 6 1; ${side * 40} 52 2, ${side * 68} -14 0.6; ${side * 40} 52 2, ${side * 38} -26 0.6; ${side * 40} 52 2.5, ${side * 36} 64 0.6`,
  ),
]

export default {
  width: 200,
  height: 185,
  sinks: true,
  marks: [
    joint('body', 0, 100, [
      joint('wing', 10, 116, [place(10, 116, { scale: 0.9 }, wing(WINE, 1))], -1.4),
      joint('wing', -10, 116, [place(-10, 116, {}, wing('#c2455e', -1))], 1.4),
      joint('tail', 0, 80, [
        limb(NIGHT, '-8 80 4, -12 62 3, -6 54 1.5; 10 80 4, 12 62 3, 19 56 1.5'),
      ]),
      ball(FUR, 0, 98, 20, 26),
      flat('#d9bfd0', 'M-10 112L18 112L14 96L9 100L4 86L-1 99L-7 95Z'),
      joint('head', 4, 118, [
        solid(FUR, 'M-16 140Q-28 162 -20 182Q-2 170 2 150ZM12 150Q18 170 34 178Q38 156 26 138Z'),
        flat(TONGUE, 'M-13 148Q-20 162 -17 172Q-8 164 -5 152ZM18 150Q22 164 30 169Q31 156 25 146Z'),
        ball(FUR, 6, 132, 24, 20),
        glare(10, 137, 0.85, '#ff6b6f'),
        flat(MOUTH, 'M-3 125L24 125Q20 113 10 113Q1 114 -3 125Z'),
        teeth('0 125, 7 125', 1, 12),
        teeth('15 125, 22 125', 1, 12),
        dot(TONGUE, 12, 129, 4, 2.6),
      ]),
    ]),
  ],
} satisfies Drawing
