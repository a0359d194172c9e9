import { dot, flat, glow, line, place } from '../drawing'
import {
  arch,
  box,
  brickwork,
  flagstones,
  motes,
  row,
  scatter,
  torch,
  type Place,
} from '../scenery'

const barrel = (x: number, y: number) =>
  place(x, y, {}, [
    flat('#54382a', 'M-28 0Q-40 42 -28 84H28Q40 42 28 0Z'),
    flat('#402a23', 'M-28 0Q-40 42 -28 84H-12Q-20 42 -12 0Z'),
    line('M-32 20H32M-32 64H32', 6, '#281d20'),
  ])

const banner = [
  flat('#6b2a2c', 'M-34 400V250L-20 266L-10 228L4 258L18 238L34 262V400Z'),
  flat('#b08a58', 'M-26 346L-11 336Q0 346 11 336L26 346L14 322Q0 302 -14 322Z'),
  flat('#6b2a2c', 'M-10 331L-2 326L-9 323ZM10 331L2 326L9 323Z'),
]

/** Castle cellars that goblins have shored up with timber. */
export default {
  air: ['#1c1519', '#3d2d2b'],
  ground: ['#4a3830', '#1d1619'],
  far: [
    ...brickwork('#1a121680', '#6b504026'),
    ...row(
      [-640, 0, 640],
      [
        arch('#4d3b35', 0, 236, 300),
        arch('#171116', 0, 196, 280),
        arch('#22181b', 0, 120, 190),
        arch('#33211e', 0, 64, 116),
        glow('#ff9a3c66', 0, 40, 90),
      ],
    ),
    ...row([-320, 320], banner),
  ],
  middle: [
    ...row(
      [-800, -480, -160, 160, 480, 800],
      [
        line('M-86 420L0 330L86 420', 20, '#38261f'),
        box('#4a3226', 0, 0, 40, 420),
        box('#34231e', -13, 0, 14, 420),
        box('#251c20', 0, 296, 46, 14),
        box('#3f3432', 0, 0, 58, 26),
      ],
    ),
    box('#422d23', 0, 408, 1600, 38),
    box('#281b1a', 0, 404, 1600, 9),
    barrel(-390, 0),
    barrel(-320, 0),
    barrel(-355, 84),
    barrel(400, 0),
    barrel(-720, 0),
    box('#4f3a2a', 300, 0, 84, 70),
    line('M262 4L338 66M338 4L262 66M262 4H338V66H262Z', 6, '#382820'),
    ...row([-160, 160], torch(230)),
    ...motes('#ffc98a55', 22),
  ],
  floor: [
    flagstones('#1a121699'),
    dot('#ff9a3c14', 0, -60, 520, 56),
    ...scatter(26, [-200, -14], (x, y, size) =>
      line(`M${x} ${y}l${size * 26} ${size * 9 - 8}`, 2, '#a9843f55'),
    ),
  ],
  near: 'M0 0V140L26 146L34 84L62 90Q96 84 100 52L150 40L172 16L250 0Z',
} satisfies Place
