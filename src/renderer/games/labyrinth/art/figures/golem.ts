import { flat, glow, INK, joint, line, solid, type Drawing } from '../drawing'
import { eyeLights } from '../features'
import { IRON, MOSS, STONE } from '../materials'

const RUNE = '#7df0d0'

export default {
  width: 220,
  height: 250,
  marks: [
    solid(STONE, 'M12 84L50 84L56 40L48 30L66 20L68 2L16 2L20 40Z'),
    solid(STONE, 'M-48 84L-8 84L-14 40L-18 28L-2 18L0 2L-56 2L-52 42Z'),
    line('M-52 42L-14 40M20 40L56 40'),
    joint('body', 0, 80, [
      joint(
        'arm',
        54,
        184,
        [
          solid(STONE, 'M52 180L82 184L92 128L64 122Z'),
          solid(STONE, 'M62 134L100 140L116 92L104 62L72 62L60 90Z'),
          line('M82 64L82 82M96 64L98 82M70 104L108 108'),
          solid(STONE, 'M42 206L74 214L94 190L84 166L50 164Z'),
        ],
        1.3,
      ),
      solid(IRON, 'M-36 120L40 120L44 80L2 66L-42 80Z'),
      solid(STONE, 'M-62 200L-24 222L34 220L64 194L56 140L32 108L-30 108L-58 144Z'),
      line('M-30 110L-22 130L-34 146M62 176L46 168L44 152'),
      glow(RUNE, 12, 152, 48),
      line('M12 172L28 152L12 130L-4 152ZM12 158L12 146', 4.5, RUNE),
      joint(
        'head',
        14,
        196,
        [
          solid(STONE, 'M-12 232L2 246L34 244L44 228L42 192L26 182L-8 188Z'),
          flat(INK, 'M-2 222L43 222L43 208L0 208Z'),
          eyeLights(22, 215, 1.2, RUNE),
          line('M10 195L34 194'),
          solid(MOSS, 'M-14 230L0 248L26 247L18 238L8 240L2 230L-6 234Z'),
        ],
        0.6,
      ),
      joint(
        'offArm',
        -58,
        184,
        [
          solid(STONE, 'M-84 180L-52 176L-58 120L-88 124Z'),
          solid(STONE, 'M-98 134L-54 132L-44 88L-56 54L-92 54L-106 88Z'),
          line('M-78 56L-78 76M-64 56L-62 76'),
          line('M-88 112L-76 100L-64 112', 3.5, RUNE),
          solid(STONE, 'M-98 190L-80 220L-44 218L-34 186L-52 164L-88 166Z'),
          solid(MOSS, 'M-100 190L-81 223L-44 221L-50 208L-62 210L-68 194L-78 202L-88 182Z'),
        ],
        1.4,
      ),
    ]),
  ],
} satisfies Drawing
