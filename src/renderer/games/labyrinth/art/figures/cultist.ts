import { flat, INK, joint, limb, line, place, solid, type Drawing } from '../drawing'
import { fist, flame } from '../features'
import { BONE, GOLD, HIDE, NIGHT, RED, STEEL, WINE } from '../materials'

export default {
  width: 140,
  height: 205,
  marks: [
    joint('tail', -10, 100, [solid(NIGHT, 'M-10 130Q-44 90 -48 40L-66 4L-10 4Z')], 0.4),
    solid(WINE, 'M-20 96L20 96Q26 44 40 3L20 7L4 2L-16 7L-42 3Q-26 44 -20 96Z'),
    solid(NIGHT, 'M-2 90L16 90L22 22L10 10L-2 22Z'),
    line('M9 62L16 50L9 38L2 50ZM9 38L9 26', 2.5, GOLD),
    joint('body', 0, 88, [
      joint('arm', 18, 130, [
        joint('weapon', 57, 114, [
          place(57, 114, { turn: -12 }, [
            solid(STEEL, 'M-4 10Q-11 22 -4 30Q-9 42 1 62Q2 46 7 38Q2 30 7 22L4 10Z'),
            limb(GOLD, '-10 10 2.5, 10 10 2.5; 0 -12 3, 0 8 2'),
          ]),
        ]),
        solid(WINE, 'M14 140Q34 128 50 124L46 84Q26 98 14 114Z'),
        line('M48 121L45 90', 4, GOLD),
        fist('#cdb9c9', 57, 114, 7),
      ]),
      solid(WINE, 'M-22 140L20 140Q28 114 20 88L-20 88Q-26 114 -22 140Z'),
      line('M-20 90L21 90M-6 90L-10 60', 4, HIDE),
      joint('head', 2, 142, [
        solid(BONE, 'M16 184Q34 190 32 212Q46 188 24 172Z'),
        solid(RED, 'M-28 128Q-26 170 -14 186L-10 206Q24 192 30 164Q30 144 28 130L6 116Z'),
        solid(BONE, 'M-10 180Q-30 186 -30 210Q-44 182 -16 168Z'),
        flat(INK, 'M-6 150Q-4 178 12 182Q26 172 26 152Q22 136 10 132Q-2 138 -6 150Z'),
        solid(GOLD, 'M1 168L12 174L22 168L21 150L12 137L2 150Z'),
        flat(INK, 'M3 163L10 158L4 155ZM21 163L14 158L20 155ZM11 150L13 150L12 142Z'),
      ]),
      joint('offArm', -18, 128, [
        solid(WINE, 'M-14 132Q-34 130 -46 106L-44 74Q-24 86 -14 104Z'),
        fist('#cdb9c9', -50, 100, 6.5),
        flame(-52, 110, 0.7, '#c05cff', '#f6d8ff'),
      ]),
    ]),
  ],
} satisfies Drawing
