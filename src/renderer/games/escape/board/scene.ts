import type { Event, View } from '../../../../games/escape/rules'
import type { Heading } from '../../../../games/kit/grid'
import { DIRECTIONS, placePieces, type PlacedPiece } from '../layout'

/** What moves on the board, at one moment. */
export interface Scene {
  /** The enemies and then the player. */
  readonly pieces: readonly PlacedPiece[]
  /** From 0, standing, to 1. */
  readonly fallen: number
  /** From 1, burning, to 0. */
  readonly light: number
}

/** The scene at some time after a turn, or nothing once it has come to rest. */
export type Motion = (ms: number) => Scene | undefined

const FALL = { delayMs: 150, ms: 500 }
const FADE_MS = 800
/** In cells, towards the wall. */
const BOUNCE_REACH = 0.22

export function stillScene(view: View): Scene {
  const isDead = view.health === 0
  return {
    pieces: placePieces(view),
    fallen: isDead ? 1 : 0,
    light: isDead || view.torch?.left === 0 ? 0 : 1,
  }
}

export function motionOf(from: Scene, to: Scene, events: readonly Event[], moveMs: number): Motion {
  const player = to.pieces.length - 1
  const bounces = new Map<number, Heading>()
  for (const event of events) {
    if (event.type === 'enemy-bounced') bounces.set(event.enemy, event.heading)
    if (event.type === 'player-bounced') bounces.set(player, event.heading)
  }
  const fades = to.light < from.light
  return (now) => {
    if (now >= Math.max(moveMs, fades ? FADE_MS : 0)) return undefined
    const moved = eased(now, moveMs)
    return {
      pieces: to.pieces.map((piece, index) =>
        between(from.pieces[index] ?? piece, piece, moved, bounces.get(index)),
      ),
      fallen: to.fallen * eased(now - FALL.delayMs, FALL.ms),
      light: fades ? 1 - eased(now, FADE_MS) : to.light,
    }
  }
}

/** From 0 to 1 over `ms`, quick at first. */
function eased(now: number, ms: number): number {
  return now >= ms ? 1 : 1 - (1 - Math.max(now, 0) / ms) ** 2
}

function between(from: PlacedPiece, to: PlacedPiece, share: number, bounce?: Heading): PlacedPiece {
  const mix = (key: 'x' | 'y' | 'scale') => from[key] + (to[key] - from[key]) * share
  const { x, y } = bounce ? DIRECTIONS[bounce] : { x: 0, y: 0 }
  const lean = BOUNCE_REACH * (1 - Math.abs(2 * share - 1))
  return { ...to, x: mix('x') + x * lean, y: mix('y') + y * lean, scale: mix('scale') }
}
