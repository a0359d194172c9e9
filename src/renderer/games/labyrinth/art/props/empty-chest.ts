import { flat, INK, line, solid, type Drawing } from '../drawing'
import { BRASS, LEATHER, WOOD } from '../materials'

export default {
  width: 150,
  height: 125,
  marks: [
    solid(LEATHER, 'M-56 58L-62 108Q0 134 62 108L56 58Z'),
    flat(INK, 'M-47 60L-52 102Q0 122 52 102L47 60Z'),
    solid(WOOD, 'M-58 58L58 58L54 2L-54 2Z'),
    line('M-56 38L56 38M-55 20L55 20', 1.5),
    solid(BRASS, 'M-44 2L-46 58L-33 58L-32 2ZM32 2L33 58L46 58L44 2Z'),
    solid(BRASS, 'M-62 63L62 63L62 54L-62 54Z'),
  ],
} satisfies Drawing
