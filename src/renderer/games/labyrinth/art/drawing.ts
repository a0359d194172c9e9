// The marks that a figure is drawn with. Every figure faces right and stands on the point 0 0, with
// y going up. All share one unit, in which a hero is about 200 tall.

/** The parts of the rig. A figure has whichever suit it, and `poses.ts` moves them. */
export type Joint = 'body' | 'head' | 'jaw' | 'arm' | 'weapon' | 'offArm' | 'wing' | 'tail'

export type Mark =
  | { kind: 'solid'; colour: string; path: string; shadow: number }
  | { kind: 'flat'; colour: string; path: string }
  | { kind: 'line'; colour: string; path: string; width: number }
  | { kind: 'glow'; colour: string; x: number; y: number; radius: number }
  | { kind: 'placed'; transform: string; marks: Mark[] }
  | { kind: 'living'; marks: Mark[] }
  | { kind: 'joint'; joint: Joint; x: number; y: number; reach: number; marks: Mark[] }

export interface Drawing {
  /** The room that it takes at rest. A weapon or a wing may stick out. */
  readonly width: number
  readonly height: number
  /** What has no legs to topple from sinks where it stands. */
  readonly sinks?: boolean
  /** They are painted in order, so the farthest comes first. */
  readonly marks: readonly Mark[]
}

export const INK = '#16111f'

const numbersIn = (text: string): number[] => (text.match(/-?[\d.]+/g) ?? []).map(Number)
const spanOf = (values: number[]): number => Math.max(...values) - Math.min(...values)

/** An outlined shape, which is lit and shaded for you. Its path uses only M, L, Q, C and Z. */
export function solid(colour: string, path: string): Mark {
  const numbers = numbersIn(path)
  const spans = [0, 1].map((axis) => spanOf(numbers.filter((_, index) => index % 2 === axis)))
  return { kind: 'solid', colour, path, shadow: Math.min(...spans) * 0.2 }
}

/** A patch of one colour, with no outline. */
export const flat = (colour: string, path: string): Mark => ({ kind: 'flat', colour, path })

export function line(path: string, width = 2.5, colour = INK): Mark {
  return { kind: 'line', colour, path, width }
}

export function glow(colour: string, x: number, y: number, radius: number): Mark {
  return living([{ kind: 'glow', colour, x, y, radius }])
}

const oval = (x: number, y: number, rx: number, ry: number): string =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 1 ${2 * rx} 0a${rx} ${ry} 0 1 1 ${-2 * rx} 0Z`

/** A solid oval. */
export function ball(colour: string, x: number, y: number, rx: number, ry = rx): Mark {
  return { kind: 'solid', colour, path: oval(x, y, rx, ry), shadow: Math.min(rx, ry) * 0.4 }
}

/** A flat oval. */
export function dot(colour: string, x: number, y: number, rx: number, ry = rx): Mark {
  return flat(colour, oval(x, y, rx, ry))
}

export interface Knot {
  readonly x: number
  readonly y: number
  readonly radius: number
}

/** Reads a list such as `0 80 12, 10 40 9`: the place and thickness of each bend in a limb. */
export const knotsIn = (text: string): Knot[] =>
  text.split(',').map((knot) => {
    const [x = 0, y = 0, radius = 0] = numbersIn(knot)
    return { x, y, radius }
  })

/** It winds the way that an oval does, so that the two merge into one shape. */
function taper(from: Knot, to: Knot): string {
  const angle = Math.atan2(to.y - from.y, to.x - from.x)
  const edge = ({ x, y, radius }: Knot, side: number) =>
    `${x + side * radius * Math.sin(angle)} ${y - side * radius * Math.cos(angle)}`
  return `M${edge(from, 1)}L${edge(to, 1)}L${edge(to, -1)}L${edge(from, -1)}Z`
}

/** An arm, a tail or a staff: one solid through some knots. A semicolon starts another beside it. */
export function limb(colour: string, knots: string): Mark {
  const chains = knots.split(';').map(knotsIn)
  const path = chains
    .flatMap((chain) =>
      chain.map((knot, index) => {
        const { x, y, radius } = knot
        return oval(x, y, radius, radius) + taper(knot, chain[index + 1] ?? knot)
      }),
    )
    .join('')
  const thickest = Math.max(...chains.flat().map(({ radius }) => radius))
  return { kind: 'solid', colour, path, shadow: thickest * 0.45 }
}

interface Placing {
  readonly scale?: number
  /** In degrees, anticlockwise. */
  readonly turn?: number
}

/** Puts marks that were drawn round 0 0 somewhere else. */
export function place(x: number, y: number, { scale = 1, turn = 0 }: Placing, marks: Mark[]): Mark {
  const transform = `translate(${x} ${y}) rotate(${turn}) scale(${scale})`
  return { kind: 'placed', transform, marks }
}

/** Marks that go out when the figure falls, such as the light in its eyes. */
export const living = (marks: Mark[]): Mark => ({ kind: 'living', marks })

/** A part that turns about a pivot. With a `reach` under 1 it turns less than a pose asks. */
export function joint(name: Joint, x: number, y: number, marks: Mark[], reach = 1): Mark {
  return { kind: 'joint', joint: name, x, y, reach, marks }
}
