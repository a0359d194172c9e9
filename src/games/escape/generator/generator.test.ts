import { createHash } from 'node:crypto'
import { describe, expect, it } from 'vitest'
import { mapped, provenStars } from '../../../../tests/support/escape'
import { escapeRoom } from '../../../../tests/support/levels'
import { range } from '../../../base/lists'
import { roomSchema } from '../room'
import { anyHabitWins, habitWins } from './habits'

describe.each(['easy', 'medium', 'hard', 'daily'])('a generated %s room', (name) => {
  it('is valid, can be won with each star, and falls to a habit only if it is easy', () => {
    for (const seed of range(12)) {
      const room = escapeRoom(name, `2027-01-${seed}`)
      expect(roomSchema.safeParse(room).error).toBeUndefined()
      expect(provenStars(room).size).toBe(3)
      expect(anyHabitWins(room)).toBe(name === 'easy')
    }
  }, 60_000)
})

it('makes the same rooms on every machine', () => {
  const digests = ['daily', 'easy', 'medium', 'hard'].map((name) => {
    const { tiles, enemies, player, exit } = escapeRoom(name, '2026-12-25')
    const text = JSON.stringify([tiles, enemies, player, exit])
    return createHash('sha256').update(text).digest('hex').slice(0, 8)
  })
  expect(digests).toMatchInlineSnapshot(`
    [
      "7344fcc7",
      "02b94fbd",
      "d85e960b",
      "c3e98623",
    ]
  `)
})

describe('a habit', () => {
  const PLAIN = { lookAhead: 1, waits: 0 }

  it('fetches a key, and waits for a monster to pass', () => {
    expect(habitWins(escapeRoom(4), PLAIN)).toBe(true)
    expect(habitWins(escapeRoom(2), PLAIN)).toBe(true)
  })

  it('pushes a crate that is in its way, but never walks round one', () => {
    expect(habitWins(mapped('PC.. ##.# ##E#'), PLAIN)).toBe(true)
    expect(habitWins(escapeRoom(25), PLAIN)).toBe(false)
  })

  it('wins more by looking further ahead, or by waiting first', () => {
    const hunted = mapped('#.O... PC.... ..#.#. ..#### .....E', {
      enemies: [2, 3].map((column) => ({ kind: 'hunter', at: [4, column] })),
    })
    expect([1, 2].map((lookAhead) => habitWins(hunted, { ...PLAIN, lookAhead }))).toEqual([
      false,
      true,
    ])
    expect([0, 2].map((waits) => habitWins(escapeRoom(9), { ...PLAIN, waits }))).toEqual([
      false,
      true,
    ])
  })
})
