import { dot, flat, glow, line, place } from '../drawing'
import { flame } from '../features'
import { arch, box, brickwork, flagstones, motes, row, scatter, type Place } from '../scenery'

const niche = (x: number, y: number) =>
  place(x, y, {}, [
    arch('#0d1322', 0, 50, 58),
    dot('#4c5c7c', 0, 22, 14, 13),
    box('#4c5c7c', 0, 2, 15, 12),
    dot('#0d1322', -6, 20, 4),
    dot('#0d1322', 6, 20, 4),
  ])

const candle = (x: number, y: number, height: number) =>
  place(x, y, {}, [box('#9aa4b8', 0, 0, 8, height), flame(0, height + 1, 0.36, '#ffc773')])

const tomb = [
  box('#33425f', 0, 0, 190, 62),
  box('#435577', 0, 62, 212, 14),
  box('#28344e', 0, 14, 150, 34),
  flat('#4c5f82', 'M-88 76V92Q-74 108 -60 92L-30 100L-16 110L-8 96L66 88L76 104L86 76Z'),
  candle(-124, 0, 40),
  candle(-140, 0, 24),
  candle(124, 0, 30),
]

/** Cold vaults, with moonlight from one high window. */
export default {
  air: ['#0d1220', '#22304c'],
  ground: ['#2e3c58', '#0f1422'],
  far: [
    ...brickwork('#0a0f1c80', '#5670a01f'),
    ...row(
      [-680, -340, 340, 680],
      [
        arch('#2c3a58', 0, 250, 380, 44),
        arch('#18223a', 0, 218, 362, 40),
        ...[130, 204, 278].flatMap((y) => [niche(-36, y), niche(36, y)]),
      ],
    ),
    arch('#33446a', 110, 170, 280, 44),
    arch('#4f74ad', 124, 136, 250, 40),
    glow('#8fc0ff', 0, 270, 220),
    line('M0 124V330M-68 210H68M-68 290Q-34 350 0 290Q34 350 68 290', 7, '#22304c'),
    line('M0 330Q-30 358 0 386Q30 358 0 330', 6, '#22304c'),
  ],
  middle: [
    ...row(
      [-510, -170, 170, 510],
      [
        box('#34446a', 0, 0, 56, 560),
        box('#24304e', -18, 0, 20, 560),
        line('M8 40V320', 3, '#24304e'),
        box('#41547e', 0, 326, 80, 20),
        box('#41547e', 0, 0, 80, 34),
      ],
    ),
    flat('#a8ccff12', 'M-68 330H68L210 0H-110Z'),
    ...row([-340, 340, 700, -700], tomb),
    ...scatter(12, [0, 26], (x, y, size) => dot('#a8ccff12', x, y, size * 190, size * 22)),
    ...motes('#bcd8ff44', 20),
  ],
  floor: [
    flagstones('#0a0f1c99'),
    flat('#a8ccff12', 'M-110 0H210L330 -130H-150Z'),
    ...scatter(10, [-90, 0], (x, y, size) => dot('#a8ccff0d', x, y, size * 220, size * 18)),
  ],
  near: 'M0 0V60H22V104H4V124H22V148H44V124H62V104H44V52L84 44V62Q108 92 132 62V26L240 0Z',
} satisfies Place
