import {
  ball,
  dot,
  flat,
  glow,
  INK,
  joint,
  limb,
  line,
  place,
  solid,
  type Drawing,
  type Mark,
} from '../drawing'
import { eyeLights, fist, flame } from '../features'
import { BLACK_IRON, BRASS, FIRE, IRON, SPARK, STEEL } from '../materials'

const HULL = '#69708f'
const rivets = (y: number, ...across: number[]): Mark[] => across.map((x) => dot(STEEL, x, y, 3))

export default {
  width: 310,
  height: 340,
  marks: [
    limb(BLACK_IRON, '36 110 22, 48 60 18; -36 110 22, -48 60 18'),
    solid(HULL, 'M24 66L74 66L76 32L100 20L102 2L20 2Z'),
    solid(HULL, 'M-76 66L-24 66L-22 32L0 20L2 2L-80 2Z'),
    ball(BRASS, 52, 70, 16),
    ball(BRASS, -46, 70, 16),
    ...rivets(14, -66, -44, -22, 36, 58, 80),
    joint('body', 0, 110, [
      flame(-62, 318, 0.9),
      solid(BLACK_IRON, 'M-74 260L-74 308L-80 320L-44 320L-50 308L-50 260Z'),
      flame(-28, 312, 0.6),
      solid(BLACK_IRON, 'M-37 260L-37 302L-41 312L-15 312L-19 302L-19 260Z'),
      joint(
        'arm',
        76,
        240,
        [
          limb(BLACK_IRON, '76 240 20, 104 184 16, 118 140 15'),
          ball(BRASS, 104, 184, 17),
          place(122, 120, { turn: 14 }, [
            solid(HULL, 'M-40 34L40 34L40 -34L-40 -34Z'),
            solid(IRON, 'M36 42L56 38L56 -38L36 -42ZM-36 42L-52 38L-52 -38L-36 -42Z'),
            glow(FIRE, 0, 0, 40),
            line('M0 20L18 0L0 -20L-18 0Z', 5, FIRE),
          ]),
          solid(HULL, 'M56 274Q116 286 120 222L66 216Z'),
        ],
        1.05,
      ),
      solid(HULL, 'M-52 140L54 140L62 96L24 102L2 84L-22 102L-60 96Z'),
      solid(HULL, 'M-84 262Q0 296 84 260Q92 190 54 134L-52 134Q-92 190 -84 262Z'),
      solid(BRASS, 'M-58 146L60 146L58 128L-56 128Z'),
      ...rivets(137, -42, -14, 14, 42),
      solid(BRASS, 'M-30 158L-30 204Q-28 240 14 240Q56 240 58 204L56 158Z'),
      flat('#b8321e', 'M-21 166L-21 204Q-19 231 14 231Q47 231 49 204L47 166Z'),
      flame(14, 169, 1.55),
      glow(FIRE, 14, 194, 86),
      line('M-6 166L-6 224M14 166L14 230M34 166L34 224', 5),
      joint(
        'head',
        16,
        262,
        [
          solid(BRASS, 'M10 304L18 332L28 304Z'),
          solid(HULL, 'M-16 256L-16 290Q-12 312 18 312Q48 310 50 288L52 256Z'),
          flat(INK, 'M-6 292L50 292L50 277L-4 277Z'),
          eyeLights(25, 285, 1.5, SPARK),
          flat(FIRE, 'M-4 272L48 272L48 256L-4 256Z'),
          joint(
            'jaw',
            -14,
            266,
            [
              solid(
                IRON,
                'M-20 272L-4 272L0 262L10 270L18 262L28 270L36 262L46 270L56 266L52 246L-14 246Z',
              ),
            ],
            0.5,
          ),
        ],
        0.6,
      ),
      joint('offArm', -84, 240, [
        limb(BLACK_IRON, '-84 240 20, -114 186 16'),
        solid(HULL, 'M-136 182L-92 182L-84 124L-138 122Z'),
        ball(BRASS, -114, 186, 16),
        fist(IRON, -110, 104, 26),
        solid(HULL, 'M-134 216Q-136 284 -78 282Q-52 268 -58 226Z'),
        line('M-132 222L-59 232', 6, BRASS),
        ...rivets(248, -116, -96, -76),
      ]),
    ]),
  ],
} satisfies Drawing
