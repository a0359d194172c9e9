// What places are built from. Scenery is flat and has no outlines, so that it stays behind the figures.

import { range } from '../../../../base/lists'
import { dot, flat, glow, line, place, type Mark } from './drawing'
import { flame } from './features'

/** The layers of a backdrop. Each runs from -800 to 800 across, in the unit of the figures. */
export interface Place {
  /** The colours of the air at the roof and at the floor. */
  readonly air: readonly [string, string]
  /** The colours of the floor at the back and at the front. */
  readonly ground: readonly [string, string]
  /** The far wall and the middle stand on 0, and reach up to 560. */
  readonly far: readonly Mark[]
  readonly middle: readonly Mark[]
  /** The floor runs down from 0 to -240. */
  readonly floor: readonly Mark[]
  /** The outline of the foreground in the left corner, at most 300 by 150. The right mirrors it. */
  readonly near: string
}

export const box = (colour: string, x: number, y: number, width: number, height: number): Mark =>
  flat(colour, `M${x - width / 2} ${y}h${width}v${height}h${-width}Z`)

/** A `point` of 0 makes a round arch, and more makes a gothic one. */
export function arch(colour: string, y: number, width: number, height: number, point = 0): Mark {
  const [half, spring, top] = [width / 2, y + height - width / 2, y + height]
  return flat(
    colour,
    `M${-half} ${y}V${spring}Q${-half} ${top} 0 ${top + point}Q${half} ${top} ${half} ${spring}V${y}Z`,
  )
}

/** The same marks at each of some places across. */
export const row = (across: readonly number[], marks: Mark[]): Mark[] =>
  across.map((x) => place(x, 0, {}, marks))

/** Spreads marks evenly but not in rows, across the whole width and between two heights. */
export function scatter(
  count: number,
  [low, high]: readonly [number, number],
  mark: (x: number, y: number, size: number) => Mark,
): Mark[] {
  return range(count).map((index) => {
    const share = (step: number) => ((index + count) * step) % 1
    return mark(share(0.7549) * 1600 - 800, low + share(0.5698) * (high - low), 0.5 + share(0.382))
  })
}

export function brickwork(mortar: string, lighter: string): Mark[] {
  const courses = range(14).map((course) => {
    const joints = range(18).map(
      (brick) => `M${brick * 96 - 816 + (course % 2) * 48} ${course * 40}v40`,
    )
    return `M-800 ${course * 40}H800${joints.join('')}`
  })
  const worn = scatter(34, [0, 13], (x, y) => {
    const course = Math.round(y)
    return box(lighter, Math.round(x / 96) * 96 + (course % 2) * 48, course * 40, 96, 40)
  })
  return [...worn, line(courses.join(''), 3, mortar)]
}

/** Paving that widens towards the viewer. */
export function flagstones(mortar: string): Mark {
  const edges = [0, 22, 54, 98, 158, 240]
  const courses = edges.slice(1).map((front, course) => {
    const back = edges[course] ?? 0
    const joints = range(17).map((stone) => {
      const x = (stone - 8 + (course % 2) / 2) * 104
      return `M${x * (1 + back / 190)} ${-back}L${x * (1 + front / 190)} ${-front}`
    })
    return `M-800 ${-back}H800${joints.join('')}`
  })
  return line(courses.join(''), 3, mortar)
}

/** A jagged edge along a height: stalagmites, or stalactites if the length is negative. */
export function crags(colour: string, y: number, length: number, count: number): Mark {
  const width = 1600 / count
  const points = range(count).map((index) => {
    const [x, reach] = [
      index * width - 800,
      length * (0.35 + ((index * 0.618 + count / 7) % 1) * 0.65),
    ]
    return `L${x + width * 0.3} ${y + reach * 0.45}L${x + width * 0.5} ${y + reach}L${x + width * 0.72} ${y + reach * 0.4}L${x + width} ${y + length * 0.16}`
  })
  return flat(colour, `M-800 ${y}v${length * 0.16}${points.join('')}V${y}Z`)
}

export const motes = (colour: string, count: number): Mark[] =>
  scatter(count, [30, 480], (x, y, size) => dot(colour, x, y, size * 2))

export const torch = (y: number): Mark[] => [
  glow('#ff9a3c99', 0, y + 20, 190),
  flat('#1d1418', `M-11 ${y}h22l-7 -52h-8Z`),
  flame(0, y + 2, 1.1),
]
