import { ball, dot, flat, glow, joint, limb, solid, type Drawing } from '../drawing'
import { BONE, NIGHT, RED, VENOM, WHITE } from '../materials'

const SHELL = '#7353b0'

export default {
  width: 220,
  height: 130,
  sinks: true,
  marks: [
    joint('arm', 20, 56, [limb(SHELL, '20 56 5, 62 112 5, 100 72 4, 112 4 1.5')], 0.45),
    limb(NIGHT, '10 56 5, 34 104 4, 78 70 3, 88 6 1.5; 0 56 5, -50 96 4, -76 50 3, -80 6 1.5'),
    joint('body', 0, 46, [
      joint('tail', -6, 60, [
        solid(BONE, 'M-78 112L-90 130L-66 120ZM-52 122L-52 140L-38 122ZM-96 92L-114 98L-90 104Z'),
        ball(SHELL, -48, 80, 50, 43),
        flat(VENOM, 'M-62 112L-34 114L-45 94L-32 74L-60 72L-51 93Z'),
        dot(VENOM, -76, 92, 4),
        dot(VENOM, -20, 96, 4),
      ]),
      ball(NIGHT, 10, 52, 26, 22),
      joint('head', 24, 54, [
        joint(
          'jaw',
          54,
          42,
          [
            solid(BONE, 'M56 42Q76 34 66 12Q64 28 52 32ZM36 40Q34 20 50 10Q44 26 50 38Z'),
            dot(VENOM, 66, 7, 2.5, 4),
          ],
          -1,
        ),
        ball(SHELL, 46, 56, 24, 21),
        glow(RED, 54, 58, 28),
        ball(RED, 46, 56, 5),
        ball(RED, 62, 56, 4.5),
        dot(RED, 35, 65, 3),
        dot(RED, 48, 69, 2.6),
        dot(RED, 59, 68, 2.4),
        dot(WHITE, 47, 58, 1.6),
        dot(WHITE, 63, 58, 1.5),
      ]),
    ]),
    limb(
      SHELL,
      '-2 46 6, -56 66 5, -92 40 4, -108 2 1.5; 2 42 6, -26 60 5, -42 34 4, -44 2 1.5; 14 40 6, -4 50 5, -4 26 4, 8 2 1.5',
    ),
  ],
} satisfies Drawing
