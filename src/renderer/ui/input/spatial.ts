import type { Direction } from './pad-reader'

export type Box = Pick<DOMRect, 'left' | 'right' | 'top' | 'bottom'>

/** Straying sideways costs this many times as much as going further. */
const STRAY_COST = 4
/** Left and right keep to a row for as long as it lasts, however wide its gaps. */
const LEAVING_ROW_COST = 10_000
/** Among those in line, the one whose middle is nearest wins. */
const OFF_CENTRE_COST = 0.05

/** A box as seen by someone facing `direction`. */
function facing({ left, right, top, bottom }: Box, direction: Direction) {
  if (direction === 'Down') return { near: top, far: bottom, start: left, end: right }
  if (direction === 'Up') return { near: -bottom, far: -top, start: left, end: right }
  if (direction === 'Right') return { near: left, far: right, start: top, end: bottom }
  return { near: -right, far: -left, start: top, end: bottom }
}

function cost(origin: Box, target: Box, direction: Direction): number {
  const [from, to] = [facing(origin, direction), facing(target, direction)]
  const isAhead = (to.near + to.far) / 2 > from.far && to.near > from.near
  if (!isAhead) return Infinity
  const stray = Math.max(0, to.start - from.end, from.start - to.end)
  const offCentre = Math.abs(to.start + to.end - from.start - from.end) / 2
  const leavesRow = stray > 0 && (direction === 'Left' || direction === 'Right')
  const distance =
    Math.max(0, to.near - from.far) + STRAY_COST * stray + OFF_CENTRE_COST * offCentre
  return distance + (leavesRow ? LEAVING_ROW_COST : 0)
}

/** The index of the box that a player would expect to reach, or −1 when none lies that way. */
export function nearestBox(origin: Box, boxes: readonly Box[], direction: Direction): number {
  const costs = boxes.map((box) => cost(origin, box, direction))
  const least = Math.min(...costs)
  return least === Infinity ? -1 : costs.indexOf(least)
}
