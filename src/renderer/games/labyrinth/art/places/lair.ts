import { dot, flat, glow, line, place } from '../drawing'
import { box, crags, motes, row, scatter, type Place } from '../scenery'

const hoard = (x: number, scale: number) =>
  place(x, 0, { scale }, [
    flat('#7d5424', 'M-190 0Q-110 20 -70 66Q-20 120 30 84Q90 30 190 0Z'),
    flat('#a87a2e', 'M-40 0Q-30 60 -14 99Q8 100 30 84Q90 30 190 0Z'),
    line(
      'M-80 30h12M-44 62h12M-10 30h12M12 70h12M44 42h12M90 16h12M-120 12h12M30 12h12',
      4,
      '#e0b04a',
    ),
    dot('#b8323c', -20, 50, 5),
    dot('#3a9ca0', 64, 24, 5),
  ])

const throne = [
  flat(
    '#1f1219',
    'M-96 0V22H-74V44H-56V120H-40V250L-24 290L-8 246L6 226L18 238L40 190V120H56V44H74V22H96V0Z',
  ),
  flat('#54202a', 'M-26 96V224L4 208L26 180V96Z'),
  line('M-56 120H-40M40 120H56M-36 92H36', 5, '#8a6228'),
]

/** A cavern of black rock, where the dragon has heaped the kings' gold. */
export default {
  air: ['#150a12', '#5c1f1c'],
  ground: ['#3d2226', '#120a10'],
  far: [
    glow('#ff6a2b', 0, 60, 520),
    crags('#47191c', 0, 380, 7),
    ...row(
      [-300, 420],
      [
        flat('#c9481c', 'M-10 560Q-22 280 -26 0H26Q18 280 10 560Z'),
        line('M0 520L-4 330M6 280L8 130M-10 190L-12 30', 4, '#ffa63d'),
        glow('#ff7a2b', 0, 30, 170),
      ],
    ),
    crags('#2e1319', 0, 190, 12),
    box('#d9561c', 0, 0, 1600, 16),
    ...scatter(20, [3, 12], (x, y, size) => box('#ffb84d', x, y, size * 50, 3)),
  ],
  middle: [
    crags('#120910', 560, -230, 13),
    ...row(
      [-610, 660],
      [
        flat('#1c0f17', 'M-90 0Q-30 60 -34 220Q-24 400 -90 560H90Q26 400 36 240Q30 70 96 0Z'),
        line('M36 300Q28 80 84 12', 4, '#a83c1e'),
      ],
    ),
    ...row([-40], throne),
    hoard(-440, 1),
    hoard(200, 0.8),
    hoard(480, 1.3),
    hoard(-760, 0.8),
    ...motes('#ffa04d99', 44),
  ],
  floor: [
    line('M-800 0H800', 6, '#1f1219'),
    ...scatter(11, [-190, -24], (x, y, size) =>
      place(x, y, { scale: size }, [
        line('M-80 0L-36 8L-10 -6L34 4L78 -8M-10 -6L4 -24', 3, '#d9561c88'),
      ]),
    ),
    ...scatter(36, [-120, -8], (x, y, size) => dot('#b8862f', x, y, size * 5, size * 2)),
  ],
  near: 'M0 0V150L30 96L48 128L74 56L104 82L124 34L176 40L196 14L270 0Z',
} satisfies Place
