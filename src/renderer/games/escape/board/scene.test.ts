import { expect, it } from 'vitest'
import { mapped, play, walk } from '../../../../../tests/support/escape'
import { rules } from '../../../../games/escape/rules'
import { motionOf, stillScene } from './scene'

const MOVE_MS = 100

/** The motion of the last of these moves. */
function motionAfter(room, letters) {
  const [before, after] = [letters.slice(0, -1), letters].map((some) => play(room, walk(some)))
  const [from, to] = [before, after].map(({ state }) => stillScene(rules.view(state)))
  return motionOf(from, to, after.events, MOVE_MS)
}

const playerAt = (motion, ms) => motion(ms).pieces.at(-1)

it('slides a piece from its old cell to its new one, and then rests', () => {
  const motion = motionAfter(mapped('P.. ... ..E'), 'e')
  expect([0, 50].map((ms) => playerAt(motion, ms).x)).toEqual([0, 0.75])
  expect(playerAt(motion, 99).x).toBeCloseTo(1)
  expect(motion(MOVE_MS)).toBeUndefined()
})

it('leans a piece towards the wall that it runs into, and back', () => {
  const motion = motionAfter(mapped('P.. ... ..E'), 'n')
  expect(playerAt(motion, 0)).toMatchObject({ x: 0, y: 0 })
  expect(playerAt(motion, 30).y).toBeCloseTo(-0.22, 1)
  expect(playerAt(motion, 99).y).toBeCloseTo(0)
})

it('fells the player after the move, while the light fades', () => {
  const motion = motionAfter(mapped('P^. ... ..E', { health: 1 }), 'e')
  expect(motion(0)).toMatchObject({ fallen: 0, light: 1 })
  expect(motion(MOVE_MS).fallen).toBe(0)
  expect(motion(799).fallen).toBe(1)
  expect(motion(799).light).toBeCloseTo(0)
  expect(motion(800)).toBeUndefined()
})

it('slides a pushed crate ahead of the player, and lets one sink into a pit', () => {
  const pushed = motionAfter(mapped('PC. ... ..E'), 'e')
  expect([0, 50].map((ms) => pushed(ms).crates.map(({ x }) => x))).toEqual([[1], [1.75]])
  const dropped = motionAfter(mapped('PCO ... ..E'), 'e')
  expect(dropped(MOVE_MS).crates).toEqual([{ x: 2, y: 0, scale: 1 }])
  expect(dropped(400).crates[0].scale).toBeLessThan(0.9)
})

it('shrinks a hunter into its pit, while the other enemies keep their own places', () => {
  const enemies = [
    { kind: 'hunter', at: [0, 3] },
    { kind: 'guard', at: [2, 0], route: 'EW' },
  ]
  const motion = motionAfter(mapped('P.O. .... ...E', { enemies }), 'n')
  expect(motion(0).pieces.map(({ look, x }) => [look, x])).toEqual([
    ['hunter', 3],
    ['guard', 0],
    ['player', 0],
  ])
  expect(motion(410).pieces[0]).toMatchObject({ x: 2, scale: expect.closeTo(0, 1) })
})

it.each([2, 3])('keeps %i pieces that share a cell from covering each other', (count) => {
  const view = rules.view(play(mapped('P.. ... ..E'), []).state)
  const enemies = Array(count - 1).fill({ kind: 'bug', at: view.player.at, facing: 'north' })
  const [first, second] = stillScene({ ...view, enemies }).pieces
  const PIECE_SIDE = 0.68
  expect(Math.hypot(first.x - second.x, first.y - second.y)).toBeGreaterThan(
    first.scale * PIECE_SIDE,
  )
})
