import type { Event, View } from '../../../../games/escape/rules'
import type { Cell, Heading } from '../../../../games/kit/grid'
import { DIRECTIONS, placePieces, type PlacedPiece } from '../layout'

/** A crate's top left corner, in cells. It shrinks as it drops into a pit. */
export type PlacedCrate = Pick<PlacedPiece, 'x' | 'y' | 'scale'>

/** What moves on the board, at one moment. */
export interface BoardMoment {
  /** The enemies and then the player. */
  readonly pieces: readonly PlacedPiece[]
  readonly crates: readonly PlacedCrate[]
  /** From 0, standing, to 1. */
  readonly fallen: number
  /** From 1, burning, to 0. */
  readonly light: number
}

/** The scene at some time after a turn, or nothing once it has come to rest. */
export type Motion = (ms: number) => BoardMoment | undefined

const FALL = { delayMs: 150, ms: 500 }
const FADE_MS = 800
/** How long something takes to vanish into a pit, once it is over it. */
const DROP_MS = 320
/** The scale of a crate at the bottom of a pit. */
const SUNKEN = 0.85
/** In cells, towards the wall. */
const BOUNCE_REACH = 0.22

const crateAt = ([y, x]: Cell, scale = 1): PlacedCrate => ({ x, y, scale })

export function stillScene(view: View): BoardMoment {
  const isDead = view.health === 0
  return {
    pieces: placePieces(view),
    crates: view.things.flatMap(({ tile, at }) => (tile === 'crate' ? crateAt(at) : [])),
    fallen: isDead ? 1 : 0,
    light: isDead || view.torch?.left === 0 ? 0 : 1,
  }
}

export function motionOf(
  from: BoardMoment,
  to: BoardMoment,
  events: readonly Event[],
  moveMs: number,
): Motion {
  const bounces = new Map<PlacedPiece['id'], Heading>()
  const swallowed: { piece: PlacedPiece; pit: Cell }[] = []
  for (const event of events) {
    if (event.type === 'enemy-bounced') bounces.set(event.enemy, event.heading)
    if (event.type === 'player-bounced') bounces.set('player', event.heading)
    if (event.type !== 'swallowed') continue
    const piece = from.pieces.find(({ id }) => id === event.enemy)
    if (piece) swallowed.push({ piece: { ...piece, heading: null }, pit: event.at })
  }
  const push = pushIn(events, to)
  const fades = to.light < from.light
  const drops = swallowed.length > 0 || push?.fills
  return (now) => {
    if (now >= Math.max(moveMs + (drops ? DROP_MS : 0), fades ? FADE_MS : 0)) return undefined
    const moved = eased(now, moveMs)
    const left = 1 - eased(now - moveMs, DROP_MS)
    const slide = <Thing extends PlacedCrate>(
      thing: Thing,
      [y, x]: Cell,
      scale: number,
    ): Thing => ({
      ...between(thing, { ...thing, x, y }, moved),
      scale,
    })
    return {
      pieces: [
        ...swallowed.map(({ piece, pit }) => slide(piece, pit, left)),
        ...to.pieces.map((piece) => {
          const before = from.pieces.find(({ id }) => id === piece.id) ?? piece
          return between(before, piece, moved, bounces.get(piece.id))
        }),
      ],
      crates: push
        ? [
            ...to.crates.filter(({ x, y }) => y !== push.to[0] || x !== push.to[1]),
            slide(crateAt(push.from), push.to, push.fills ? SUNKEN + (1 - SUNKEN) * left : 1),
          ]
        : to.crates,
      fallen: to.fallen * eased(now - FALL.delayMs, FALL.ms),
      light: fades ? 1 - eased(now, FADE_MS) : to.light,
    }
  }
}

/** A pushed crate leaves the cell that the player has come to. */
function pushIn(events: readonly Event[], { pieces }: BoardMoment) {
  const push = events.find((event) => event.type === 'pushed' || event.type === 'filled')
  const from = pieces.at(-1)?.at
  if (!push || !from || !('heading' in push)) return undefined
  const { x, y } = DIRECTIONS[push.heading]
  return { from, to: [from[0] + y, from[1] + x] as const, fills: push.type === 'filled' }
}

/** From 0 to 1 over `ms`, quick at first. */
function eased(now: number, ms: number): number {
  return now >= ms ? 1 : 1 - (1 - Math.max(now, 0) / ms) ** 2
}

function between<Thing extends PlacedCrate>(
  from: Thing,
  to: Thing,
  share: number,
  bounce?: Heading,
): Thing {
  const mix = (key: 'x' | 'y' | 'scale') => from[key] + (to[key] - from[key]) * share
  const { x, y } = bounce ? DIRECTIONS[bounce] : { x: 0, y: 0 }
  const lean = BOUNCE_REACH * (1 - Math.abs(2 * share - 1))
  return { ...to, x: mix('x') + x * lean, y: mix('y') + y * lean, scale: mix('scale') }
}
