import type { Thing, View } from '../../../../games/escape/rules'
import { isCertain } from '../../../../games/escape/words'
import type { Cell, Heading } from '../../../../games/kit/grid'
import { percent } from '../../../../base/words'
import { DIRECTIONS, moveTargets, type PlacedPiece } from '../layout'
import { LOOKS } from '../looks'
import * as furniture from './furniture'
import { paintFloor, type Plan } from './paint-floor'
import type { BoardMoment } from './scene'
import * as sprites from './sprites'
import type { Brush, Sprite, DrawingKit } from './drawing-kit'

/** What is drawn to help a player, beside the room itself. */
export interface Aids {
  readonly danger: View['danger']
  /** Whether arrows show the four moves. */
  readonly arrows: boolean
  readonly advised?: Heading | null
}

type Points = readonly (readonly [x: number, y: number])[]

/** In CSS pixels. A smaller cell has no room for a number. */
const LEGIBLE_CELL = 34
const FALLEN_DEGREES = 80

// Each points north, in a box of side 1 round the origin.
const TRIANGLE: Points = [
  [0, -0.5],
  [0.5, 0.5],
  [-0.5, 0.5],
]
const CHEVRON: Points = [
  [0, -0.5],
  [0.5, 0.22],
  [0.34, 0.5],
  [0, 0],
  [-0.34, 0.5],
  [-0.5, 0.22],
]

/**
 * Draws one room on one canvas. As elements, each piece and warning would be a layer, and without
 * a graphics card those layers take longer than all the rest of a turn.
 */
export class Painter {
  hasPainted = false
  readonly #floor: OffscreenCanvas

  constructor(
    private readonly brush: CanvasRenderingContext2D,
    private readonly kit: DrawingKit,
    plan: Plan & { readonly exit: Cell },
  ) {
    this.#floor = paintFloor(plan, kit)
    brush.canvas.width = this.#floor.width
    brush.canvas.height = this.#floor.height
    const floor = this.#floor.getContext('2d')
    if (floor) this.#stamp(sprites.exitSprite(kit), plan.exit, floor)
  }

  paint(view: View, { pieces, crates, fallen, light }: BoardMoment, aids: Aids): void {
    const { brush, kit } = this
    const taken = new Set(pieces.map(({ at }) => at.join()))
    const player = pieces.at(-1)

    this.hasPainted = true
    brush.drawImage(this.#floor, 0, 0)
    const beats = new Map(view.enemies.flatMap(({ beat }) => beat.map((at) => [at.join(), at])))
    for (const at of view.filledPits) this.#stamp(furniture.filledPitSprite(kit), at)
    for (const at of beats.values()) this.#stamp(sprites.beatSprite(kit), at)
    for (const thing of view.things) this.#paintThing(thing)
    for (const { x, y, scale } of crates)
      this.#stamp(furniture.crateSprite(kit), [y, x], brush, scale)
    brush.globalAlpha = light
    if (player) this.#stamp(sprites.torchlightSprite(kit), [player.y, player.x])
    brush.globalAlpha = 1
    for (const { at } of aids.danger)
      this.#stamp(sprites.dangerSprite(kit, !taken.has(at.join())), at)
    if (aids.arrows) this.#paintArrows(view, aids.advised)
    for (const piece of pieces) this.#paintPiece(piece, piece === player ? fallen : 0)
    // Whatever stands on a plate would hide which gate it holds.
    for (const { tile, at, mark, active } of view.things)
      if (tile === 'plate' && mark && active) this.#stamp(furniture.badgeSprite(kit, mark), at)
    // Last, or a piece would hide its cell's number.
    if (kit.cell >= LEGIBLE_CELL * kit.pixel) this.#paintChances(aids.danger)
  }

  #paintThing({ tile, at, mark = 'circle', active = false }: Thing): void {
    const { kit } = this
    if (tile === 'pit') this.#stamp(furniture.pitSprite(kit), at)
    else if (tile === 'plate') this.#stamp(furniture.plateSprite(kit, mark, active), at)
    else if (tile === 'gate') this.#stamp(furniture.gateSprite(kit, mark, active), at)
    else if (tile !== 'crate') this.#stamp(sprites.thingSprite(kit, tile), at)
  }

  #centreOf([row, column]: Cell): [x: number, y: number] {
    const { cell, wall } = this.kit
    return [wall + (column + 0.5) * cell, wall + (row + 0.5) * cell]
  }

  /** On whole pixels, which is both sharp and quick. */
  #stamp(sprite: Sprite, at: Cell, brush: Brush = this.brush, scale = 1): void {
    const [x, y] = this.#centreOf(at)
    const side = Math.round(sprite.width * scale)
    brush.drawImage(sprite, Math.round(x - side / 2), Math.round(y - side / 2), side, side)
  }

  #turned(
    [x, y]: readonly [number, number],
    degrees: number,
    scale: number,
    draw: () => void,
  ): void {
    const { brush } = this
    brush.save()
    brush.translate(x, y)
    brush.rotate((degrees * Math.PI) / 180)
    brush.scale(scale, scale)
    draw()
    brush.restore()
  }

  #fill(shape: Points, width: number, height: number, colour: string, down = 0): void {
    const { brush } = this
    brush.beginPath()
    for (const [x, y] of shape) brush.lineTo(x * width, y * height + down)
    brush.fillStyle = colour
    brush.fill()
  }

  #paintPiece({ look, heading, x, y, scale }: PlacedPiece, fallen: number): void {
    const { brush, kit } = this
    const sprite = sprites.pieceSprite(kit, look, fallen > 0)
    const centre = this.#centreOf([y, x])
    if (fallen > 0) {
      return this.#turned(centre, fallen * FALLEN_DEGREES, scale, () =>
        brush.drawImage(sprite, -sprite.width / 2, -sprite.height / 2),
      )
    }
    if (heading)
      this.#turned(centre, DIRECTIONS[heading].degrees, scale, () =>
        this.#paintHeading(LOOKS[look].colour),
      )
    this.#stamp(sprite, [y, x], brush, scale)
  }

  #paintHeading(colour: string): void {
    const { kit } = this
    const side = sprites.pieceSide(kit)
    const atLeast = (share: number, rems: number) => Math.max(side * share, kit.rem * rems)
    const [width, height] = [atLeast(0.32, 0.55), atLeast(0.18, 0.35)]
    const down = height / 2 - side / 2 - atLeast(0.24, 0.4)
    // An outline keeps it clear of the exit.
    this.#fill(TRIANGLE, width * 1.4, height * 1.4, kit.colour('var(--ink)'), down - height * 0.08)
    this.#fill(TRIANGLE, width, height, kit.colour(colour), down)
  }

  #paintArrows(view: View, advised: Aids['advised']): void {
    const { kit } = this
    for (const { heading, left, top, width, height } of moveTargets(view, kit)) {
      const size = Math.min(width, height, kit.cell * 0.4) * 0.6
      const centre = [kit.wall + left + width / 2, kit.wall + top + height / 2] as const
      const isAdvised = heading === advised
      const colour = isAdvised ? kit.colour('var(--teal)') : kit.mix('var(--gold)', 25)
      this.#turned(centre, DIRECTIONS[heading].degrees, isAdvised ? 1.5 : 1, () =>
        this.#fill(CHEVRON, size, size * 0.6, colour),
      )
    }
  }

  #paintChances(danger: View['danger']): void {
    const { brush, kit } = this
    const { cell, rem } = kit
    const size = Math.min(Math.max(cell * 0.16, rem * 0.65), rem * 1.1)
    const corner = cell * 0.48 - sprites.dangerBorder(kit)
    brush.font = `700 ${size}px ${kit.font}`
    for (const { at, chance } of danger) {
      // The hatching says all that there is to say.
      if (isCertain(chance)) continue
      const label = percent(chance)
      const [x, y] = this.#centreOf(at)
      const [left, top] = [Math.round(x - corner), Math.round(y - corner)]
      brush.fillStyle = kit.colour('var(--ink)')
      brush.beginPath()
      brush.roundRect(left, top, brush.measureText(label).width + size / 2, size * 1.3, size * 0.3)
      brush.fill()
      brush.fillStyle = kit.colour('var(--text)')
      brush.fillText(label, left + size / 4, top + Math.round(size))
    }
  }
}
