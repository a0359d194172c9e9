// Pieces that several figures share. Those with no place of their own are drawn round 0 0.

import {
  ball,
  dot,
  flat,
  glow,
  INK,
  knotsIn,
  limb,
  line,
  living,
  place,
  solid,
  type Mark,
} from './drawing'
import { BONE, FIRE, GOLD, LEATHER, SPARK, STEEL, WHITE } from './materials'

/** A leg through some knots, with a foot under the last of them. */
export function leg(colour: string, footColour: string, knots: string): Mark {
  const { x = 0, y = 0, radius = 0 } = knotsIn(knots).at(-1) ?? {}
  const [heel, shin, toe, top] = [x - radius - 1, x + radius + 1, x + radius * 2.5, y + radius / 2]
  const foot = `M${heel - 1} 2L${heel} ${top}L${shin} ${top}L${shin} ${y * 0.8}Q${toe} ${y * 0.7} ${toe} 2Z`
  return place(0, 0, {}, [limb(colour, knots), solid(footColour, foot)])
}

/** A bare leg, which runs on into a foot with three claws. */
export function clawedLeg(colour: string, knots: string): Mark {
  const { x = 0, radius = 0 } = knotsIn(knots).at(-1) ?? {}
  const toe = x + radius * 1.3
  const claw = solid(BONE, 'M-4 11Q8 13 13 0L-4 1Z')
  return place(0, 0, {}, [
    limb(colour, `${knots}, ${x} ${radius + 1} ${radius}, ${toe} ${radius * 0.7} ${radius * 0.65}`),
    ...[0.5, -0.3, -1.1].map((along) =>
      place(toe + along * radius, 1, { scale: radius / 15 }, [claw]),
    ),
  ])
}

export function fist(colour: string, x: number, y: number, radius: number): Mark {
  const finger = (rise: number) => `M${radius * 0.15} ${rise}L${radius * 0.9} ${rise}`
  return place(x, y, {}, [
    ball(colour, 0, 0, radius),
    line(finger(radius * 0.3) + finger(-radius * 0.3), 2),
  ])
}

/** Two eyes under a frown, between which is the point given. The far one is the narrower. */
export function glare(x: number, y: number, scale: number, colour = SPARK): Mark {
  const eyes = 'M-17 5L-4 0Q-5 -6 -11 -5Q-17 -3 -17 5ZM15 5L4 0Q5 -6 10 -5Q15 -3 15 5Z'
  return place(x, y, { scale }, [
    line(eyes, 3.5),
    flat(INK, eyes),
    living([flat(colour, eyes)]),
    dot(INK, -8.5, -1, 1.7, 3),
    dot(INK, 10, -0.5, 1.6, 3),
    line('M-20 8L-3 1M18 8L3 1', 3.5),
  ])
}

/** Two lights in the dark of a hood or a helm. */
export function eyeLights(x: number, y: number, scale: number, colour: string): Mark {
  return place(x, y, { scale }, [
    glow(colour, 0, 0, 24),
    living([flat(colour, 'M-13 4L-3 0Q-5 -5 -9 -4Q-13 -2 -13 4ZM12 4L3 0Q5 -5 8 -4Q12 -2 12 4Z')]),
  ])
}

/** It is about 40 tall at a scale of 1, and burns up from the point given. */
export function flame(x: number, y: number, scale: number, colour = FIRE, core = SPARK): Mark {
  return place(x, y, { scale }, [
    glow(colour, 0, 14, 42),
    living([
      flat(colour, 'M0 -2C-18 0 -16 16 -11 26L-7 19Q-7 33 3 42Q2 30 9 24L11 29C19 14 16 0 0 -2Z'),
      flat(core, 'M0 0C-10 2 -7 12 0 22Q2 14 6 11Q9 2 0 0Z'),
    ]),
  ])
}

export function skull(x: number, y: number, scale: number, eyes = INK): Mark {
  return place(x, y, { scale }, [
    solid(BONE, 'M-20 2Q-22 24 0 24Q23 24 22 2Q22 -7 15 -10L14 -19L-8 -19L-10 -11Q-19 -8 -20 2Z'),
    flat(INK, 'M-11 8L1 4Q1 -5 -5 -5Q-12 -4 -11 8ZM19 8L8 4Q8 -5 14 -5Q20 -3 19 8Z'),
    living([dot(eyes, -4, 1, 2.4), dot(eyes, 14, 1, 2.2)]),
    flat(INK, 'M4.5 -4L1.5 -11L7.5 -11Z'),
    line('M-2 -14L-2 -19M4 -14L4 -19M9 -14L9 -19', 1.8),
  ])
}

/** It points up from its grip. */
export function sword(length: number, blade = STEEL, hilt = GOLD): Mark[] {
  return [
    solid(blade, `M-6 12L-7 ${length - 16}L0 ${length}L7 ${length - 16}L6 12Z`),
    line(`M0 16L0 ${length - 18}`, 1.5, '#16111f55'),
    limb(LEATHER, '0 -13 3, 0 10 3'),
    solid(hilt, 'M-17 17L-13 8L13 8L17 17L0 14Z'),
    ball(hilt, 0, -15, 4),
  ]
}

/** A row of teeth between two points. They hang down, or stand up if their length is negative. */
export function teeth(ends: string, count: number, length: number): Mark {
  const [from, to] = knotsIn(ends)
  if (!from || !to) throw new RangeError(`Teeth need two ends, not "${ends}".`)
  const along = (step: number, drop: number) =>
    `${from.x + ((to.x - from.x) * step) / count} ${from.y + ((to.y - from.y) * step) / count - drop}`
  const path = Array.from(
    { length: count },
    (_, tooth) => `M${along(tooth, 0)}L${along(tooth + 0.5, length)}L${along(tooth + 1, 0)}Z`,
  ).join('')
  return place(0, 0, {}, [line(path, 2.5), flat(WHITE, path)])
}
