import type { Mark } from '../../../../games/escape/tiles'
import { glow, traceSquare, type Brush, type DrawingKit, type Sprite } from './drawing-kit'

const MARK_COLOURS: Record<Mark, string> = {
  circle: 'var(--ember)',
  triangle: 'var(--green)',
  diamond: 'var(--violet)',
}

/** A sprite of one cell, drawn in a box of side 1 round the origin. */
const cellSprite = (kit: DrawingKit, name: string, draw: (brush: Brush) => void): Sprite =>
  kit.sprite(name, kit.cell, (brush) => {
    brush.scale(kit.cell, kit.cell)
    brush.lineJoin = brush.lineCap = 'round'
    draw(brush)
  })

/** Fills the path that has been traced, and gives it the dark outline that all furniture has. */
function finish(kit: DrawingKit, brush: Brush, colour: string, outline = 0.035): void {
  brush.fillStyle = colour
  brush.fill()
  brush.lineWidth = outline
  brush.strokeStyle = kit.colour('var(--ink)')
  brush.stroke()
}

function traceBox(brush: Brush, x: number, y: number, width: number, height: number): void {
  brush.beginPath()
  brush.roundRect(x, y, width, height, 0.025)
}

/** A regular polygon with a corner at the top. */
function tracePolygon(brush: Brush, corners: number, radius: number, turn = 0): void {
  brush.beginPath()
  for (let corner = 0; corner < corners; corner++) {
    const angle = (2 * Math.PI * (corner + turn)) / corners
    brush.lineTo(radius * Math.sin(angle), -radius * Math.cos(angle))
  }
  brush.closePath()
}

function traceMark(brush: Brush, mark: Mark, radius: number): void {
  if (mark === 'circle') traceSquare(brush, radius * 1.7, [0.5])
  else tracePolygon(brush, mark === 'triangle' ? 3 : 4, radius * 1.15)
}

function drawPlanks(kit: DrawingKit, brush: Brush, side: number, brightness: number): void {
  for (let plank = 0; plank < 4; plank++) {
    traceBox(brush, -side / 2, side * (plank / 4 - 0.5), side, side / 4)
    finish(kit, brush, kit.mix('var(--timber)', brightness - (plank % 2) * 7, 'black'), 0.014)
  }
}

export const crateSprite = (kit: DrawingKit): Sprite =>
  cellSprite(kit, 'crate', (brush) => {
    const timber = kit.colour('var(--timber)')
    traceBox(brush, -0.4, -0.3, 0.8, 0.74)
    finish(kit, brush, kit.mix('var(--timber)', 45, 'black'), 0.05)
    brush.translate(0, -0.04)
    traceSquare(brush, 0.8, [0.04])
    finish(kit, brush, timber, 0.045)
    drawPlanks(kit, brush, 0.58, 72)
    brush.save()
    traceSquare(brush, 0.58, [0])
    brush.clip()
    brush.rotate(-Math.PI / 4)
    traceBox(brush, -0.5, -0.06, 1, 0.12)
    finish(kit, brush, timber, 0.02)
    brush.restore()
    brush.fillStyle = kit.colour('var(--ink)')
    for (const x of [-0.345, 0.345])
      for (const y of [-0.345, 0.345]) brush.fillRect(x - 0.015, y - 0.015, 0.03, 0.03)
  })

/** How far the pit's ragged rim reaches, all the way round. */
const RIM = [0.45, 0.41, 0.48, 0.44, 0.4, 0.47, 0.45, 0.42, 0.49, 0.43, 0.41, 0.47, 0.44, 0.48]

function drawPit(kit: DrawingKit, brush: Brush): void {
  brush.beginPath()
  for (const [index, reach] of RIM.entries()) {
    const angle = (2 * Math.PI * index) / RIM.length
    brush.lineTo(reach * Math.sin(angle), reach * Math.cos(angle))
  }
  brush.closePath()
  const side = kit.mix('var(--stone-block)', 55, 'black')
  brush.fillStyle = glow(brush, [0, 0.1, 0.58], [0.55, 'black'], [1, side])
  brush.fill()
  brush.lineWidth = 0.03
  brush.strokeStyle = kit.mix('var(--stone-block)', 80, 'white')
  brush.stroke()
}

export const pitSprite = (kit: DrawingKit): Sprite =>
  cellSprite(kit, 'pit', (brush) => drawPit(kit, brush))

/** Dull and flat, since it is only floor now. */
export const filledPitSprite = (kit: DrawingKit): Sprite =>
  cellSprite(kit, 'filled pit', (brush) => {
    traceSquare(brush, 0.86, [0.08])
    finish(kit, brush, 'black')
    drawPlanks(kit, brush, 0.8, 48)
  })

export const plateSprite = (kit: DrawingKit, mark: Mark, isDown: boolean): Sprite =>
  cellSprite(kit, `plate ${mark} ${String(isDown)}`, (brush) => {
    const colour = kit.colour(MARK_COLOURS[mark])
    tracePolygon(brush, 8, isDown ? 0.51 : 0.44, 0.5)
    finish(kit, brush, isDown ? colour : kit.mix(MARK_COLOURS[mark], 45, 'black'))
    if (!isDown) brush.translate(0, -0.045)
    tracePolygon(brush, 8, 0.39, 0.5)
    finish(kit, brush, kit.mix('var(--iron)', isDown ? 35 : 55, 'black'), 0.025)
    traceMark(brush, mark, 0.19)
    finish(kit, brush, colour)
  })

/** The mark of a plate that something stands on, in the corner of its cell. */
export const badgeSprite = (kit: DrawingKit, mark: Mark): Sprite =>
  cellSprite(kit, `badge ${mark}`, (brush) => {
    brush.translate(0.34, 0.34)
    traceMark(brush, mark, 0.12)
    finish(kit, brush, kit.colour(MARK_COLOURS[mark]))
  })

/** Shut, it is a portcullis with its mark in the middle. Open, only the tips of its bars show. */
export const gateSprite = (kit: DrawingKit, mark: Mark, isOpen: boolean): Sprite =>
  cellSprite(kit, `gate ${mark} ${String(isOpen)}`, (brush) => {
    const colour = kit.colour(MARK_COLOURS[mark])
    const iron = kit.colour('var(--iron)')
    brush.fillStyle = isOpen ? kit.mix(MARK_COLOURS[mark], 14) : 'rgb(0 0 0 / 0.6)'
    brush.fillRect(-0.46, -0.46, 0.92, 0.92)
    for (const x of [-0.26, -0.087, 0.087, 0.26]) {
      traceBox(brush, x - 0.035, -0.45, 0.07, isOpen ? 0.19 : 0.91)
      finish(kit, brush, iron, 0.02)
    }
    for (const y of isOpen ? [] : [-0.2, 0.22]) {
      traceBox(brush, -0.42, y, 0.84, 0.06)
      finish(kit, brush, iron, 0.02)
    }
    for (const [x, width, height] of [
      [-0.48, 0.1, 0.96],
      [0.38, 0.1, 0.96],
      [-0.48, 0.96, 0.11],
    ] as const) {
      traceBox(brush, x, -0.48, width, height)
      finish(kit, brush, colour, 0.025)
    }
    brush.translate(0, isOpen ? -0.36 : 0.04)
    traceMark(brush, mark, isOpen ? 0.11 : 0.19)
    finish(kit, brush, colour, 0.045)
  })
