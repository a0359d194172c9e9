import { dot, flat, glow, line, place } from '../drawing'
import { arch, box, flagstones, motes, row, scatter, type Place } from '../scenery'

const gear = (x: number, y: number, scale: number, colour: string) =>
  place(x, y, { scale }, [
    ...[0, 30, 60, 90, 120, 150].map((turn) =>
      place(0, 0, { turn }, [box(colour, 0, -118, 28, 236)]),
    ),
    dot(colour, 0, 0, 100),
    dot('#1a1519', 0, 0, 72),
    line('M-80 0H80M0 -80V80', 20, colour),
    dot(colour, 0, 0, 26),
    dot('#1a1519', 0, 0, 10),
  ])

function chain(x: number, low: number) {
  const links = Array.from(
    { length: (560 - low) / 30 + 1 },
    (_, link) => `M${x - 5} ${low + link * 30}h10v19h-10ZM${x} ${low + link * 30 + 17}v15`,
  )
  return line(`${links.join('')}M${x} ${low}v-14c-26 -10 -16 -42 6 -34l6 10`, 4, '#54484c')
}

const anvil = [
  flat('#17131a', 'M-44 0L-22 22V44Q-60 48 -84 74H58V56Q26 52 22 40V22L44 0Z'),
  line('M-80 74H57', 3, '#c9683088'),
]

/** Ironworks, where molten metal still runs. */
export default {
  air: ['#141217', '#3d2622'],
  ground: ['#3d3335', '#141116'],
  far: [
    gear(-370, 280, 1.2, '#342b2e'),
    gear(-590, 150, 0.9, '#3d2f2d'),
    gear(400, 320, 1, '#342b2e'),
    gear(610, 190, 1.15, '#3d2f2d'),
    flat('#30272b', 'M-170 0V240L-80 340V560H80V340L170 240V0Z'),
    line('M-170 240H170M-80 340H80M-80 420H80', 6, '#1d181d'),
    arch('#4d3a36', 0, 220, 210),
    arch('#8c3418', 0, 180, 190),
    arch('#c9581f', 0, 130, 140),
    arch('#f09a3a', 0, 76, 86),
    line('M-60 0V176M-20 0V190M20 0V190M60 0V176M-90 100H90', 8, '#241a1c'),
    glow('#ff7a2b', 0, 70, 300),
    ...row(
      [-470, 480],
      [
        box('#d9661f', 0, 0, 14, 300),
        box('#ffb84d', 1, 0, 4, 300),
        flat('#221c21', 'M-34 340L-16 296H16L34 340V560H-34Z'),
        glow('#ff7a2b', 0, 20, 110),
      ],
    ),
  ],
  middle: [
    ...row(
      [-740, -250, 250, 740],
      [
        box('#2f2a33', 0, 0, 54, 560),
        box('#201c25', 0, 0, 24, 560),
        ...[0, 150, 300, 450].flatMap((y) => [
          box('#3f3841', 0, y, 68, 26),
          dot('#6b5c5c', -22, y + 13, 3),
          dot('#6b5c5c', 22, y + 13, 3),
        ]),
      ],
    ),
    chain(-330, 260),
    chain(-140, 380),
    chain(330, 320),
    chain(570, 230),
    ...row([-370, 380], anvil),
    ...motes('#ffb35c99', 30),
  ],
  floor: [
    flagstones('#0f0c1099'),
    box('#17131a', 0, -20, 1600, 20),
    box('#d9661f', 0, -14, 1600, 10),
    ...scatter(18, [-11, -9], (x, y, size) => box('#ffc65c', x, y, size * 40, 3)),
    dot('#ff7a2b17', 0, -50, 560, 50),
  ],
  near: 'M0 0V132L28 128L34 104L54 94L76 106L96 84L84 62L92 42L116 36V16L230 0Z',
} satisfies Place
