import { ball, dot, flat, INK, joint, limb, line, place, solid, type Drawing } from '../drawing'
import { fist, leg, skull, sword } from '../features'
import { BONE, FIRE, IRON, LEATHER, STEEL, WINE } from '../materials'

export default {
  width: 135,
  height: 195,
  marks: [
    leg(BONE, BONE, '8 78 5, 20 46 4, 21 44 6, 18 10 4'),
    leg(BONE, BONE, '-8 78 5, -14 46 4, -15 44 6, -26 10 4'),
    joint('body', 0, 80, [
      joint('tail', -10, 136, [
        solid('#4d6a78', 'M0 142Q-36 136 -46 96L-54 62L-40 74L-34 56L-24 76L-12 66Z'),
      ]),
      joint('arm', 20, 132, [
        limb(BONE, '20 132 5, 34 108 3.5, 35 107 5, 56 108 3.5'),
        joint('weapon', 59, 109, [
          place(59, 109, { turn: -18 }, [
            ...sword(88, '#b9a08c', IRON),
            flat(INK, 'M8 52L1 47L8 43ZM-8 66L-2 62L-8 58Z'),
          ]),
        ]),
        fist(BONE, 59, 109, 7),
      ]),
      limb(BONE, '0 84 4, -2 104 4, 4 146 4'),
      solid(WINE, 'M-17 86L17 86L19 60L9 66L3 48L-5 64L-19 58Z'),
      solid(LEATHER, 'M-18 90L18 90L18 82L-18 82Z'),
      solid(BONE, 'M-20 136Q2 144 24 136Q28 114 16 102L5 110L-10 102Q-24 114 -20 136Z'),
      line(
        'M-16 129Q-8 125 1 129M-16 120Q-8 116 1 120M-12 111L0 113M10 129Q16 126 22 130M10 120Q16 117 21 121',
        3.5,
      ),
      joint('head', 4, 144, [
        joint('jaw', -2, 152, [solid(BONE, 'M-5 153L20 148L19 139L0 140Z')], 0.7),
        skull(5, 168, 1, FIRE),
        solid(IRON, 'M-19 174Q-20 198 5 197Q26 196 28 180L14 182L10 176L6 182Z'),
        line('M-4 196L0 189L-4 185', 2),
      ]),
      joint(
        'offArm',
        -20,
        132,
        [
          limb(BONE, '-20 132 5, -34 108 3.5, -30 90 3.5'),
          solid(IRON, 'M-35 126Q-34 144 -16 142L-10 130Z'),
          ball(IRON, -32, 90, 24),
          dot('#4d6a78', -32, 90, 18.5),
          line('M-32 108L-32 72M-50 90L-14 90', 4, BONE),
          line('M-44 110L-40 100L-46 96'),
          ball(STEEL, -32, 90, 5.5),
        ],
        1.4,
      ),
    ]),
  ],
} satisfies Drawing
