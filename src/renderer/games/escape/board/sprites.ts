import { LOOKS, type Subject } from '../looks'
import {
  drawIcon,
  glow,
  traceSquare,
  type Brush,
  type Sprite,
  type DrawingKit,
} from './drawing-kit'

const CELL_CORNERS = [0.08]

/** Each kind has its own outline as well as its own colour. */
const CORNERS: Partial<Record<Subject, Parameters<typeof traceSquare>[2]>> = {
  monster: [0.24],
  guard: [0.12, 0.12, 0.5, 0.5],
  hunter: [0.5, 0.08],
  bug: [
    [0.5, 0.62],
    [0.5, 0.62],
    [0.5, 0.38],
    [0.5, 0.38],
  ],
}

/** In a large room a piece outgrows its cell, or it could not be told from the others. */
export const pieceSide = ({ cell, rem }: DrawingKit): number => Math.max(cell * 0.68, rem * 1.15)

export function pieceSprite(kit: DrawingKit, look: Subject, isFallen: boolean): Sprite {
  const side = pieceSide(kit)
  return kit.sprite(isFallen ? `fallen ${look}` : look, side * 1.5, (brush) => {
    const colour = isFallen ? 'silver' : LOOKS[look].colour
    const trace = () =>
      traceSquare(brush, side * (look === 'bug' ? 0.9 : 1), CORNERS[look] ?? [0.5])

    brush.save()
    brush.translate(0, side * 0.06)
    brush.shadowColor = 'rgb(0 0 0 / 0.5)'
    brush.shadowBlur = side * 0.14
    brush.shadowOffsetY = side * 0.06
    brush.fillStyle = kit.mix(colour, 45, 'black')
    trace()
    brush.fill()
    brush.restore()

    const shine = [side * -0.15, side * -0.25, side * 0.55] as const
    brush.fillStyle = glow(brush, shine, [0, kit.mix(colour, 55, 'white')], [1, kit.colour(colour)])
    trace()
    brush.fill()
    drawIcon(brush, LOOKS[look].Icon, side * 0.7, kit.colour('var(--ink)'))
  })
}

export function thingSprite(kit: DrawingKit, tile: 'key' | 'door' | 'spikes' | 'potion'): Sprite {
  const { cell } = kit
  return kit.sprite(tile, cell, (brush) => {
    const canBeTaken = tile === 'key' || tile === 'potion'
    if (canBeTaken) drawHalo(kit, brush, cell, 'var(--text)', [0, 16])
    const { Icon, colour } = LOOKS[tile]
    drawIcon(brush, Icon, cell * (canBeTaken ? 0.7 : 0.85), kit.colour(colour))
  })
}

/** A cell of a guard's round. */
export function beatSprite(kit: DrawingKit): Sprite {
  const side = kit.cell * 0.13
  return kit.sprite('beat', side + 2, (brush) => {
    brush.fillStyle = kit.mix('var(--steel)', 55)
    traceSquare(brush, side, [0.5])
    brush.fill()
  })
}

export function exitSprite(kit: DrawingKit): Sprite {
  const { cell, rem, pixel } = kit
  const reach = Math.max(rem, cell * 0.5)
  return kit.sprite('exit', cell + reach * 3, (brush) => {
    const { Icon, colour } = LOOKS.exit
    const tint = (percent: number) => kit.mix(colour, percent, 'var(--ink)')
    brush.save()
    brush.shadowColor = kit.mix(colour, 45)
    brush.shadowBlur = reach
    brush.fillStyle = glow(brush, [0, cell * 0.15, cell * 0.58], [0, tint(55)], [1, tint(16)])
    traceSquare(brush, cell, CELL_CORNERS)
    brush.fill()
    brush.restore()
    drawBorder(brush, cell, Math.max(pixel, cell * 0.02), kit.colour(colour))
    drawIcon(brush, Icon, cell * 0.78, kit.colour(colour))
  })
}

export function torchlightSprite(kit: DrawingKit): Sprite {
  const side = kit.cell + 2 * Math.max(kit.cell * 1.4, kit.rem * 4)
  return kit.sprite('torchlight', side, (brush) =>
    drawHalo(kit, brush, side, 'var(--torchlight)', [0, 34], [0.55, 12]),
  )
}

export const dangerBorder = ({ cell, pixel }: DrawingKit): number => Math.max(pixel, cell * 0.025)

/** Stripes would clutter a cell that has a piece in it. */
export function dangerSprite(kit: DrawingKit, isStriped: boolean): Sprite {
  const { cell } = kit
  return kit.sprite(isStriped ? 'stripes' : 'danger', cell, (brush) => {
    drawBorder(brush, cell, dangerBorder(kit), kit.mix('var(--red)', 75))
    if (!isStriped) return
    brush.clip()
    brush.rotate(Math.PI / 4)
    brush.fillStyle = kit.mix('var(--red)', 24)
    for (let stripe = -4; stripe <= 4; stripe++)
      brush.fillRect(-cell, (stripe * 0.19 - 0.04) * cell, 2 * cell, cell * 0.08)
  })
}

/** Each stop is a share of the radius and the colour's strength there, in percent. It fades out at the rim. */
function drawHalo(
  kit: DrawingKit,
  brush: Brush,
  side: number,
  colour: string,
  ...stops: (readonly [number, number])[]
): void {
  const shades = [...stops, [1, 0] as const].map(
    // Clear black, which is what no colour at all mixes to, would dirty the rim.
    ([share, percent]) => [share, kit.mix(colour, Math.max(percent, 0.1))] as const,
  )
  brush.fillStyle = glow(brush, [0, 0, side / 2], ...shades)
  brush.fillRect(-side / 2, -side / 2, side, side)
}

function drawBorder(brush: Brush, side: number, width: number, colour: string): void {
  brush.lineWidth = width
  brush.strokeStyle = colour
  traceSquare(brush, side - width, CELL_CORNERS)
  brush.stroke()
}
