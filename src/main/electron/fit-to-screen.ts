import type { Rectangle } from 'electron'

/**
 * Moves and shrinks a window into the work area that holds most of it. Gives `undefined` if none
 * holds any of it, as when its display has been unplugged.
 */
export function fitToScreen(
  window: Rectangle,
  workAreas: readonly Rectangle[],
): Rectangle | undefined {
  const [area] = workAreas
    .filter((each) => overlap(each, window) > 0)
    .sort((a, b) => overlap(b, window) - overlap(a, window))
  if (!area) return undefined
  const width = Math.min(window.width, area.width)
  const height = Math.min(window.height, area.height)
  return {
    x: clamp(window.x, area.x, area.x + area.width - width),
    y: clamp(window.y, area.y, area.y + area.height - height),
    width,
    height,
  }
}

function overlap(a: Rectangle, b: Rectangle): number {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x)
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y)
  return Math.max(across, 0) * Math.max(down, 0)
}

const clamp = (value: number, least: number, most: number): number =>
  Math.min(Math.max(value, least), most)
