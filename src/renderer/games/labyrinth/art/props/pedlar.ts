import { ball, limb, line, place, solid, type Drawing } from '../drawing'
import { fist, leg } from '../features'
import { goblinHead } from '../goblinkind'
import { GOBLIN_SKIN, GOLD, HIDE, IRON, LEATHER, PURPLE, RED } from '../materials'

export default {
  width: 150,
  height: 165,
  marks: [
    ball(HIDE, -34, 92, 40, 52),
    limb(RED, '-62 148 9, -14 152 9'),
    ball(IRON, -70, 70, 12),
    line('M-70 100L0 108M-44 140L-40 44', 4, LEATHER),
    leg(GOBLIN_SKIN, GOBLIN_SKIN, '12 40 6, 18 10 6'),
    leg(GOBLIN_SKIN, GOBLIN_SKIN, '-4 40 6, -12 10 6'),
    limb(GOBLIN_SKIN, '22 70 6, 42 58 5, 58 68 5'),
    solid(RED, 'M59 106L67 106L67 97Q80 92 76 80Q63 68 50 80Q46 92 59 97Z'),
    fist(GOBLIN_SKIN, 62, 70, 6.5),
    solid(PURPLE, 'M-10 82L22 82Q32 56 28 26L-18 26Q-20 56 -10 82Z'),
    line('M-17 46L28 46', 4, GOLD),
    place(12, 100, { scale: 0.92 }, [
      ...goblinHead(GOBLIN_SKIN),
      solid(RED, 'M-14 20L-10 44L14 44L20 20Z'),
    ]),
  ],
} satisfies Drawing
