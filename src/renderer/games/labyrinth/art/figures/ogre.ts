import { ball, dot, flat, joint, limb, line, place, solid, type Drawing } from '../drawing'
import { fist, glare, leg, skull } from '../features'
import { BLACK_IRON, BONE, IRON, LEATHER, MOUTH, NIGHT, STEEL, WOOD } from '../materials'

const OGRE_SKIN = '#d29a62'

export default {
  width: 220,
  height: 300,
  marks: [
    leg(OGRE_SKIN, OGRE_SKIN, '24 76 22, 36 44 18, 32 18 16'),
    leg(OGRE_SKIN, OGRE_SKIN, '-26 76 22, -34 44 18, -42 18 16'),
    line('M-18 3L-18 10M-10 3L-10 9M56 3L56 10M64 3L64 9'),
    joint('body', 0, 80, [
      joint(
        'arm',
        44,
        178,
        [
          limb(OGRE_SKIN, '44 178 22, 70 138 16, 98 134 15'),
          joint('weapon', 102, 136, [
            place(102, 136, { turn: -10 }, [
              solid(STEEL, 'M16 76L38 86L18 94ZM-16 84L-38 96L-17 102ZM-8 118L2 140L10 118Z'),
              limb(WOOD, '0 -24 6, 0 40 9, 0 104 20'),
              line('M-12 56L12 56', 8, BLACK_IRON),
              dot(STEEL, 3, 96, 4.5),
            ]),
          ]),
          fist(OGRE_SKIN, 102, 136, 17),
        ],
        0.7,
      ),
      solid(
        OGRE_SKIN,
        'M-60 180Q-40 226 10 218Q56 208 60 166Q82 110 54 78L-50 78Q-68 120 -60 180Z',
      ),
      flat('#efc592', 'M-14 130Q20 160 56 136Q68 108 50 88L-8 88Q-24 106 -14 130Z'),
      line('M24 108Q28 104 32 108M-14 160Q4 148 22 158M32 158Q44 150 56 158'),
      solid('#5d5068', 'M-54 86L58 86L62 50L44 58L32 38L14 54L-4 36L-20 54L-40 42L-58 54Z'),
      solid(LEATHER, 'M-56 94Q0 84 60 94L58 78Q0 68 -55 78Z'),
      skull(18, 80, 0.62),
      joint('head', 20, 196, [
        solid(NIGHT, 'M6 242Q-6 268 -26 258Q-10 256 -6 238Z'),
        ball(OGRE_SKIN, -10, 220, 8, 10),
        solid(OGRE_SKIN, 'M-10 200Q-12 248 22 248Q50 246 54 204Z'),
        glare(29, 222, 1.1),
        flat(MOUTH, 'M0 206L54 206L50 188L4 188Z'),
        joint(
          'jaw',
          -6,
          202,
          [
            solid(OGRE_SKIN, 'M-12 206Q20 194 60 202Q64 174 30 172Q-10 172 -12 206Z'),
            solid(BONE, 'M4 197Q0 210 6 218Q10 206 15 196ZM46 197Q52 206 54 217Q61 208 56 198Z'),
          ],
          0.5,
        ),
        ball(OGRE_SKIN, 33, 211, 8, 5),
      ]),
      joint('offArm', -48, 180, [
        limb(OGRE_SKIN, '-48 180 24, -76 136 18, -68 100 16'),
        limb(BLACK_IRON, '-82 108 6, -56 112 6'),
        fist(OGRE_SKIN, -66, 86, 18),
        solid(BONE, 'M-68 198L-84 226L-54 208Z'),
        solid(IRON, 'M-80 168Q-82 210 -44 210Q-22 204 -24 180Q-54 182 -80 168Z'),
      ]),
    ]),
  ],
} satisfies Drawing
