import { glow, limb, line, place, solid, type Drawing } from '../drawing'
import { fist } from '../features'
import { FIRE, FROST, IRON, SPARK, WOOD } from '../materials'

export default {
  width: 180,
  height: 200,
  marks: [
    glow(FROST, 10, 140, 100),
    solid(WOOD, 'M-38 40L38 40L44 2L-44 2Z'),
    line('M-14 38L-16 4M16 38L18 4', 1.5),
    solid(IRON, 'M-40 40L-18 56L-18 68Q-58 70 -84 96L62 96L62 78Q22 76 20 66L20 56L42 40Z'),
    solid(FIRE, 'M-30 104L34 104L46 100L34 96L-30 96Z'),
    glow(FIRE, 0, 100, 44),
    place(30, 150, { turn: 56 }, [
      limb('#8fd0e0', '0 -44 4, 0 26 4'),
      solid(FROST, 'M-24 46L24 46L24 20L-24 20Z'),
      fist('#c9f4f4', 0, -26, 10),
    ]),
    line('M-20 116L-34 130M-4 118L-6 134M-34 108L-50 112', 2.5, SPARK),
  ],
} satisfies Drawing
