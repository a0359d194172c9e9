import type { RoomLook } from '../../../../games/escape/room'
import type { Size } from '../../../../games/kit/grid'
import type { Brush, DrawingKit } from './drawing-kit'
import { MATERIALS, noise, type Material } from './materials'

export interface Plan extends Size {
  readonly tiles: readonly string[]
  readonly look: RoomLook
}

/** Below this size in pixels, cracks and grit would only be noise. */
const DETAILED_CELL = 28

/** The stones of a room, which no turn changes. */
export function paintFloor({ rows, columns, tiles, look }: Plan, kit: DrawingKit): OffscreenCanvas {
  const { pixel } = kit
  const [cell, wall] = [kit.cell / pixel, kit.wall / pixel]
  const [width, height] = [columns * cell + 2 * wall, rows * cell + 2 * wall]
  const canvas = new OffscreenCanvas(Math.ceil(width * pixel), Math.ceil(height * pixel))
  const brush = canvas.getContext('2d', { alpha: false })
  if (!brush) return canvas
  const token = (name: string) => kit.colour(`var(${name})`)

  brush.scale(pixel, pixel)
  brush.fillStyle = token('--mortar')
  brush.fillRect(0, 0, width, height)
  paintWalls(brush, token('--stone-wall'), width, height, wall)

  brush.translate(wall, wall)
  const material = MATERIALS[look]
  const stone = token('--stone')
  const gap = Math.max(0.5, cell * 0.022)
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const [x, y, side] = [column * cell + gap, row * cell + gap, cell - 2 * gap]
      const shade = noise(row, column) * 0.16 + ((row + column) % 2) * 0.12
      paintStone(brush, stone, shade, [x, y, side, side])
      if (cell < DETAILED_CELL) continue
      const roll = (n: number) => noise(row, column, n)
      paintWear(brush, x, y, side, roll)
      inBox(brush, x, y, side, () => material.onFloor?.(brush, roll))
    }
  }
  paintWallShadow(brush, columns * cell, rows * cell, wall)
  tiles.forEach((line, row) => {
    for (const { index: column } of line.matchAll(/#/g)) {
      const [x, y] = [column * cell, row * cell]
      brush.fillStyle = token('--mortar')
      brush.fillRect(x, y, cell, cell)
      paintBlock(brush, token('--stone-block'), material, [x, y, cell], noise(row, column))
      if (cell >= DETAILED_CELL)
        inBox(brush, x, y, cell, () => material.onWall?.(brush, (n) => noise(row, column, n)))
    }
  })
  brush.resetTransform()
  return canvas
}

/** Lets `draw` work in a box of side 1, out of which it cannot stray. */
function inBox(brush: Brush, x: number, y: number, side: number, draw: () => void): void {
  brush.save()
  brush.translate(x, y)
  brush.scale(side, side)
  brush.beginPath()
  brush.rect(0, 0, 1, 1)
  brush.clip()
  draw()
  brush.restore()
}

function paintStone(
  brush: Brush,
  colour: string,
  shade: number,
  [x, y, width, height]: [number, number, number, number],
  rounding = 0.07,
): void {
  const radius = Math.min(width, height) * rounding + 1
  const bevel = Math.max(1, height * 0.02)
  const fill = (style: string, top: number, bottom: number) => {
    brush.fillStyle = style
    brush.beginPath()
    brush.roundRect(x, y + top, width, height - top - bottom, radius)
    brush.fill()
  }
  fill(colour, 0, 0)
  fill('rgb(255 255 255 / 0.08)', 0, height / 2)
  fill(colour, bevel, 0)
  fill(`rgb(0 0 0 / ${shade})`, 0, 0)
}

/** A wall inside the room: courses of stone that join up with their neighbours'. */
function paintBlock(
  brush: Brush,
  colour: string,
  { courses, rounding }: Material,
  [x, y, side]: [number, number, number],
  roll: number,
): void {
  const height = side / courses.length
  courses.forEach((bricks, course) => {
    let left = x
    for (const share of bricks) {
      const shade = noise(roll, course, left) * 0.2 + course * 0.08
      paintStone(
        brush,
        colour,
        shade,
        [left + 0.5, y + course * height + 0.5, share * side - 1, height - 1],
        rounding,
      )
      left += share * side
    }
  })
}

function paintWalls(
  brush: Brush,
  colour: string,
  width: number,
  height: number,
  wall: number,
): void {
  const layCourse = (length: number, lay: (from: number, size: number, index: number) => void) => {
    const bricks = Math.max(1, Math.round(length / (wall * 2.3)))
    for (let index = 0; index < bricks; index++)
      lay((index * length) / bricks, length / bricks, index)
  }
  for (const y of [0, height - wall]) {
    layCourse(width, (x, size, index) => {
      paintStone(brush, colour, noise(y && 1, index) * 0.3, [x + 1, y + 1, size - 2, wall - 2])
    })
  }
  for (const x of [0, width - wall]) {
    layCourse(height - 2 * wall, (y, size, index) => {
      paintStone(brush, colour, noise(index, x && 2) * 0.3, [
        x + 1,
        wall + y + 1,
        wall - 2,
        size - 2,
      ])
    })
  }
}

/** Grit on every flagstone, and a crack in some. */
function paintWear(
  brush: Brush,
  x: number,
  y: number,
  side: number,
  roll: (n: number) => number,
): void {
  for (let speck = 0; speck < 14; speck++) {
    brush.fillStyle = speck % 2 ? 'rgb(0 0 0 / 0.16)' : 'rgb(255 255 255 / 0.045)'
    brush.beginPath()
    const [across, down] = [0.08 + roll(speck) * 0.84, 0.08 + roll(speck + 20) * 0.84]
    brush.arc(
      x + across * side,
      y + down * side,
      side * (0.005 + roll(speck + 40) * 0.012),
      0,
      2 * Math.PI,
    )
    brush.fill()
  }
  if (roll(60) > 0.3) return
  brush.strokeStyle = 'rgb(0 0 0 / 0.35)'
  brush.lineWidth = Math.max(1, side * 0.011)
  brush.beginPath()
  for (let bend = 0; bend < 5; bend++) {
    const [along, inward] = [0.2 + roll(61) * 0.5 + roll(62 + bend) * 0.14, bend * 0.085]
    const [across, down] = roll(70) < 0.5 ? [along, inward] : [1 - inward, along]
    brush.lineTo(x + across * side, y + down * side)
  }
  brush.stroke()
}

function paintWallShadow(brush: Brush, width: number, height: number, wall: number): void {
  for (const [x, y] of [
    [0, wall * 1.4],
    [wall * 0.8, 0],
  ] as const) {
    const shadow = brush.createLinearGradient(0, 0, x, y)
    shadow.addColorStop(0, 'rgb(0 0 0 / 0.5)')
    shadow.addColorStop(1, 'rgb(0 0 0 / 0)')
    brush.fillStyle = shadow
    brush.fillRect(0, 0, x || width, y || height)
  }
}
