import type { RoomLook } from '../../../../games/escape/room'
import { range } from '../../../../base/lists'
import type { Brush } from './drawing-kit'

/** From 0 to 1, and always the same for one stone, so that a resize does not re-lay the floor. */
export function noise(...place: number[]): number {
  const wave = Math.sin(place.reduce((sum, part) => sum * 31.7 + part * 12.9 + 7.3, 1)) * 43758.5
  return wave - Math.floor(wave)
}

/** Paints on one cell, in a box of side 1. Each `n` rolls a number from 0 to 1. */
type Dressing = (brush: Brush, roll: (n: number) => number) => void

/** What a look is built of. Its colours are tokens, and its dressing is faint, to pass for no piece. */
export interface Material {
  /** The rows of a wall's cell, each with the share of the width that its stones take. */
  readonly courses: readonly (readonly number[])[]
  /** Of a stone's corners, as a share of its shorter side. */
  readonly rounding?: number
  readonly onFloor?: Dressing
  readonly onWall?: Dressing
}

const BRICKS = [
  [0.5, 0.5],
  [0.25, 0.5, 0.25],
  [0.5, 0.5],
]

export const MATERIALS: Record<RoomLook, Material> = {
  cells: { courses: BRICKS },
  storeroom: {
    courses: [[0.7, 0.3], [1], [0.35, 0.65], [1]],
    onFloor: floorboards,
    onWall: cobweb,
  },
  kennels: {
    courses: [
      [0.6, 0.4],
      [0.3, 0.7],
    ],
    rounding: 0.14,
    onFloor: straw,
    onWall: clawMarks,
  },
  cistern: {
    courses: range(4).map((row) => (row % 2 ? [0.17, 0.33, 0.33, 0.17] : [0.33, 0.34, 0.33])),
    onFloor: puddle,
    onWall: slime,
  },
  forge: { courses: [[1]], onFloor: embers, onWall: rivets },
  fungus: {
    courses: [
      [0.6, 0.4],
      [0.35, 0.65],
    ],
    rounding: 0.4,
    onFloor: moss,
    onWall: toadstools,
  },
  summit: { courses: [[1], [0.5, 0.5]], onFloor: frost, onWall: snowCap },
}

function blot(brush: Brush, colour: string, x: number, y: number, across: number, down = across) {
  brush.fillStyle = colour
  brush.beginPath()
  brush.ellipse(x, y, across, down, 0, 0, 2 * Math.PI)
  brush.fill()
}

function line(brush: Brush, colour: string, width: number, ...points: [number, number][]) {
  brush.strokeStyle = colour
  brush.lineWidth = width
  brush.lineCap = 'round'
  brush.beginPath()
  for (const [x, y] of points) brush.lineTo(x, y)
  brush.stroke()
}

type Roll = Parameters<Dressing>[1]

function floorboards(brush: Brush, roll: Roll): void {
  for (const x of [1 / 3, 2 / 3]) line(brush, 'rgb(0 0 0 / 0.22)', 0.012, [x, 0], [x, 1])
  for (const n of range(5))
    line(
      brush,
      'rgb(0 0 0 / 0.1)',
      0.008,
      [roll(n), roll(n + 5) - 0.2],
      [roll(n), roll(n + 5) + 0.2],
    )
}

function cobweb(brush: Brush, roll: Roll): void {
  if (roll(1) > 0.4) return
  const silk = 'rgb(255 255 255 / 0.35)'
  for (const r of [0.16, 0.28, 0.4])
    line(brush, silk, 0.008, [r, 0], [r * 0.75, r * 0.35], [r * 0.35, r * 0.75], [0, r])
  line(brush, silk, 0.008, [0.36, 0.17], [0, 0], [0.17, 0.36])
}

function straw(brush: Brush, roll: Roll): void {
  for (const n of range(roll(0) < 0.5 ? 9 : 2)) {
    const [x, y] = [roll(n + 80), roll(n + 90)]
    line(brush, 'rgb(230 190 110 / 0.18)', 0.012, [x, y], [x + roll(n) * 0.3 - 0.15, y + 0.1])
  }
}

function clawMarks(brush: Brush, roll: Roll): void {
  if (roll(1) > 0.45) return
  for (const x of [0.35, 0.47, 0.59])
    line(brush, 'rgb(0 0 0 / 0.4)', 0.025, [x + 0.1, 0.25], [x - 0.08, 0.75])
}

function puddle(brush: Brush, roll: Roll): void {
  if (roll(1) > 0.6) return
  const [x, y] = [0.3 + roll(2) * 0.4, 0.3 + roll(3) * 0.4]
  for (const reach of [0.36, 0.24, 0.1])
    blot(brush, 'rgb(130 215 255 / 0.06)', x, y, reach, reach * 0.55)
}

function slime(brush: Brush, roll: Roll): void {
  for (const n of range(4))
    line(brush, 'rgb(25 80 55 / 0.45)', 0.06, [roll(n), 0], [roll(n), 0.1 + roll(n + 4) * 0.45])
}

function embers(brush: Brush, roll: Roll): void {
  if (roll(1) > 0.4) return
  const crack = range(5).map((n): [number, number] => [n * 0.13, 0.72 + roll(n + 2) * 0.22])
  line(brush, 'rgb(255 90 20 / 0.14)', 0.06, ...crack)
  line(brush, 'rgb(255 150 60 / 0.5)', 0.012, ...crack)
}

function rivets(brush: Brush, roll: Roll): void {
  for (const x of [0.13, 0.87]) {
    for (const y of [0.13, 0.87]) {
      blot(brush, 'rgb(0 0 0 / 0.5)', x, y + 0.012, 0.045)
      blot(brush, 'rgb(255 220 190 / 0.4)', x, y, 0.035)
    }
  }
  const slot = roll(1) < 0.35 ? 'rgb(255 120 40 / 0.8)' : 'rgb(0 0 0 / 0.35)'
  for (const y of [0.38, 0.5, 0.62]) line(brush, slot, 0.04, [0.3, y], [0.7, y])
}

function moss(brush: Brush, roll: Roll): void {
  for (const n of range(7))
    blot(
      brush,
      'rgb(120 200 110 / 0.07)',
      roll(1) + roll(n + 2) * 0.3,
      roll(9) + roll(n + 10) * 0.3,
      0.06 + roll(n) * 0.1,
    )
}

function toadstools(brush: Brush, roll: Roll): void {
  for (const n of range(Math.floor(roll(1) * 3.5))) {
    const [x, y, size] = [0.2 + n * 0.28, 0.3 + roll(n + 2) * 0.45, 0.07 + roll(n + 6) * 0.05]
    blot(brush, 'rgb(150 255 220 / 0.12)', x, y, size * 2)
    line(brush, 'rgb(225 225 205 / 0.8)', 0.035, [x, y], [x, y + size * 1.3])
    blot(brush, 'rgb(130 225 200 / 0.85)', x, y, size, size * 0.5)
  }
}

function frost(brush: Brush, roll: Roll): void {
  for (const n of range(4))
    blot(
      brush,
      'rgb(255 255 255 / 0.05)',
      roll(n),
      1,
      0.2 + roll(n + 4) * 0.2,
      0.06 + roll(n + 8) * 0.14,
    )
}

function snowCap(brush: Brush, roll: Roll): void {
  for (const n of range(5))
    blot(brush, 'rgb(240 246 255 / 0.9)', n / 4, 0, 0.2, 0.08 + roll(n) * 0.1)
}
