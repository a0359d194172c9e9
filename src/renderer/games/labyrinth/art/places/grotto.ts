import { dot, flat, glow, line, place } from '../drawing'
import { box, crags, motes, scatter, type Place } from '../scenery'

const TEAL = ['#1f8088', '#7df0d0'] as const
const VIOLET = ['#5c3d96', '#d6a2ff'] as const

const mushroom = (
  x: number,
  scale: number,
  turn: number,
  [cap, light]: readonly [string, string],
) =>
  place(x, -6, { scale, turn }, [
    glow(`${light}77`, 0, 190, 170),
    flat('#33505e', 'M-24 0Q-4 90 -13 190H13Q20 90 22 0Z'),
    flat('#263c4c', 'M-24 0Q-4 90 -13 190H-3Q6 90 -8 0Z'),
    dot('#16283a', 0, 186, 92, 14),
    line('M-70 182L-20 188M-34 176L-10 186M34 176L10 186M70 182L20 188', 2, `${light}88`),
    flat(cap, 'M-100 186Q-88 262 0 264Q88 262 100 186Q0 204 -100 186Z'),
    dot(`${light}88`, -48, 222, 13, 9),
    dot(`${light}88`, 4, 242, 15, 8),
    dot(`${light}88`, 54, 216, 11, 9),
  ])

const web = (x: number, turn: number) =>
  place(x, 430, { turn }, [
    line(
      'M0 0L-130 -70M0 0L-60 -150M0 0L40 -160M0 0L130 -90M-52 -28Q-28 -34 -24 -60Q-2 -46 16 -64Q24 -38 52 -36M-100 -54Q-54 -64 -46 -115Q-4 -90 31 -123Q48 -74 100 -69',
      1.5,
      '#bfe6ee38',
    ),
  ])

/** A wet cave, lit by its own mushrooms. */
export default {
  air: ['#0a1220', '#17424c'],
  ground: ['#21414a', '#0a131c'],
  far: [
    glow('#3fd0c088', 0, 120, 420),
    crags('#15343f', 0, 330, 9),
    crags('#112834', 0, 170, 14),
    crags('#0f1e2c', 560, -330, 11),
    box('#7df0d022', 30, 20, 30, 540),
    box('#7df0d022', 36, 20, 10, 540),
    box('#1c5c66', 0, 0, 1600, 26),
    ...scatter(22, [4, 22], (x, y, size) => box('#7df0d055', x, y, size * 44, 2)),
  ],
  middle: [
    crags('#09121d', 560, -190, 17),
    web(-250, 6),
    web(330, -10),
    mushroom(-640, 1.5, -6, VIOLET),
    mushroom(-430, 1.1, 8, TEAL),
    mushroom(-150, 0.5, 8, VIOLET),
    mushroom(-105, 0.3, -12, VIOLET),
    mushroom(190, 0.42, -8, TEAL),
    mushroom(520, 1.3, 5, VIOLET),
    mushroom(720, 0.9, -9, TEAL),
    ...motes('#9dffe077', 40),
  ],
  floor: [
    line('M-800 0H800', 6, '#2c5660'),
    ...scatter(16, [-210, -20], (x, y, size) => dot('#07101855', x, y, size * 70, size * 9)),
    ...scatter(5, [-170, -40], (x, y, size) => dot('#3fd0c026', x, y, size * 100, size * 12)),
    ...scatter(30, [-200, -10], (x, y, size) => dot('#3d6670', x, y, size * 6, size * 3)),
  ],
  near: 'M0 0V110L20 150L42 70L62 104L84 44L116 38V60H96Q122 98 150 60H128V34L176 20L250 0Z',
} satisfies Place
