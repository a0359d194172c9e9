import { mount, unmount, type Component } from 'svelte'
import type { Measures } from '../layout'

export type Brush = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D

/** A square picture, which is placed by its centre. */
export type Sprite = OffscreenCanvas

/** The side of every icon's own drawing. */
const ICON_SIDE = 512

/** What a board of one size and theme is drawn with. Its lengths are in the screen's own pixels. */
export class DrawingKit {
  readonly cell: number
  readonly wall: number
  readonly rem: number
  readonly font: string
  readonly #colours = new Map<string, string>()
  readonly #sprites = new Map<string, Sprite>()

  constructor(
    private readonly element: HTMLElement,
    { cell, wall }: Measures,
    /** The length of a CSS pixel. */
    readonly pixel: number,
  ) {
    this.cell = cell * pixel
    this.wall = wall * pixel
    this.rem = parseFloat(getComputedStyle(document.documentElement).fontSize) * pixel
    this.font = getComputedStyle(element).fontFamily
  }

  /** A CSS colour as the theme has it, since a canvas knows no `var()`. */
  colour(css: string): string {
    const known = this.#colours.get(css)
    if (known) return known
    this.element.style.color = css
    const { color } = getComputedStyle(this.element)
    this.#colours.set(css, color)
    return color
  }

  mix(css: string, percent: number, rest = 'transparent'): string {
    return this.colour(`color-mix(in srgb, ${css} ${percent}%, ${rest})`)
  }

  /** `draw` is called once for a name, with the brush's origin at the centre. */
  sprite(name: string, side: number, draw: (brush: Brush) => void): Sprite {
    const known = this.#sprites.get(name)
    if (known) return known
    const sprite = new OffscreenCanvas(Math.ceil(side), Math.ceil(side))
    const brush = sprite.getContext('2d')
    brush?.translate(sprite.width / 2, sprite.height / 2)
    if (brush) draw(brush)
    this.#sprites.set(name, sprite)
    return sprite
  }
}

/** Centred on the brush's origin. */
export function drawIcon(brush: Brush, Icon: Component, side: number, colour: string): void {
  const holder = document.createElement('div')
  const icon = mount(Icon, { target: holder })
  brush.save()
  brush.translate(-side / 2, -side / 2)
  brush.scale(side / ICON_SIDE, side / ICON_SIDE)
  brush.fillStyle = colour
  for (const path of holder.querySelectorAll('path'))
    brush.fill(new Path2D(path.getAttribute('d') ?? ''))
  brush.restore()
  void unmount(icon)
}

/** Colours from a point outwards, each with its share of the radius. */
export function glow(
  brush: Brush,
  [x, y, radius]: readonly [number, number, number],
  ...stops: (readonly [number, string])[]
): CanvasGradient {
  const gradient = brush.createRadialGradient(x, y, 0, x, y, radius)
  for (const [share, colour] of stops) gradient.addColorStop(share, colour)
  return gradient
}

/** Begins a path that is a square round the brush's origin. Its corners are shares of the side. */
export function traceSquare(
  brush: Brush,
  side: number,
  corners: readonly (number | readonly [across: number, down: number])[],
): void {
  const radii = corners.map((corner) =>
    typeof corner === 'number' ? corner * side : { x: corner[0] * side, y: corner[1] * side },
  )
  brush.beginPath()
  brush.roundRect(-side / 2, -side / 2, side, side, radii)
}
