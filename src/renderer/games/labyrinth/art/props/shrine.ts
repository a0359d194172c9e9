import { dot, glow, limb, line, solid, type Drawing } from '../drawing'
import { flame } from '../features'
import { BONE, STONE, WHITE } from '../materials'

const AURA = '#c58cff'

export default {
  width: 160,
  height: 200,
  marks: [
    glow(AURA, 0, 130, 110),
    solid(STONE, 'M-66 20L66 20L72 2L-72 2Z'),
    solid(STONE, 'M-44 72L44 72L50 20L-50 20Z'),
    solid(STONE, 'M-60 88L60 88L54 70L-54 70Z'),
    line('M-22 46Q0 66 22 46Q0 26 -22 46Z', 3, AURA),
    dot(AURA, 0, 46, 5),
    solid(AURA, 'M0 196L24 156L14 116L0 102L-16 118L-24 158Z'),
    line('M0 192L6 154L0 106M-22 157L6 154L22 156', 1.5, WHITE),
    limb(BONE, '-46 92 4, -46 108 4; 46 92 4, 46 102 4'),
    flame(-46, 115, 0.36),
    flame(46, 109, 0.36),
  ],
} satisfies Drawing
