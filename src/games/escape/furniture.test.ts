import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { mapped, play, positionsOf, walk } from '../../../tests/support/escape'
import { escapeRoom } from '../../../tests/support/levels'
import { validate } from '../../base/schemas'
import { diceFor } from '../kit/dice'
import { HEADINGS, sameCell } from '../kit/grid'
import { applyEntry } from '../kit/run'
import { COMMANDS } from './bot/commands'
import { roomFileSchema } from './room-file'
import { rules } from './rules'
import { advise } from './solver/advice'
import { winChance } from './solver/odds'
import { shortestWin } from './solver/search'
import { inspect, vet } from './solver/vet'
import { start } from './state'
import { text } from './text'
import { describeEvent, describeHope, sightOf, surveyBoard } from './words'
import { letterOf } from './words/letters'

/** A room from its top row, where `H`, `G` and `M` are enemies. Its exit is out of the way. */
function row(picture, { route, ...monster } = {}) {
  const enemies = Array.from(picture.matchAll(/[HGM]/g), ({ 0: letter, index }) => ({
    at: [0, index],
    ...{
      H: { kind: 'hunter' },
      G: { kind: 'guard', route },
      M: { kind: 'monster', heading: 'W', turnChance: 0, ...monster },
    }[letter],
  }))
  const below = ['#', 'E'].map((tile) => tile.padEnd(picture.length, '#'))
  return mapped([picture.replace(/[HGM]/g, '.'), ...below].join(' '), { enemies })
}

/** The top row after some moves. An open gate is drawn as `/`. */
function after(room, letters) {
  const { columns, things, enemies, player } = rules.view(play(room, walk(letters)).state)
  const cells = Array(columns).fill('.')
  for (const thing of things)
    cells[thing.at[1]] = thing.tile === 'gate' && thing.active ? '/' : letterOf(thing)
  for (const { kind, at } of enemies) cells[at[1]] = kind[0].toUpperCase()
  cells[player.at[1]] = 'P'
  return cells.join('')
}

const told = (room, letters) => play(room, walk(letters)).events.map(describeEvent)

describe('a crate', () => {
  it('slides ahead of the player until it is stuck', () => {
    expect(after(row('PC..'), 'e')).toBe('.PC.')
    expect(after(row('PC..'), 'eee')).toBe('..PC')
    expect(told(row('PC..'), 'e')).toContain('You push the crate east.')
  })

  it.each(['PCC.', 'PCK.', 'PCD.', 'PC^.', 'PC+.', 'PCXx', 'PCH.'])('is stuck in %s', (picture) => {
    expect(after(row(picture), 'e')).toBe(picture)
  })

  it('never covers the exit', () => {
    expect(play(mapped('PCE ... ...'), ['east']).state.player.at).toEqual([0, 0])
  })

  it('blocks an enemy on the cell that it is sliding to', () => {
    expect(after(row('PC.M.'), 'e')).toBe('.PCM.')
    expect(after(row('PC.M.'), 'en')).toBe('.PC.M')
  })

  it('blocks an enemy on the cell that it is leaving, so a push is safe', () => {
    const enemies = [{ kind: 'monster', at: [1, 1], heading: 'N', turnChance: 0 }]
    expect(play(mapped('PC. ... ..E', { enemies }), ['east']).status).toBe('playing')
  })

  it('turns a guard round, which shortens its beat', () => {
    const room = row('PC..G', { route: 'WWWEEE' })
    const columns = positionsOf(room, walk('nnnnnnnnn')).map(({ enemies }) => enemies[0].at[1])
    expect(columns).toEqual([4, 3, 2, 2, 3, 4, 3, 2, 2, 3])
    expect(told(room, 'nnn')).toContain('The guard is blocked, and turns round.')
  })

  it('sends a guard round its loop the other way', () => {
    const enemies = [{ kind: 'guard', at: [0, 2], route: 'ESWN' }]
    const room = mapped('P#.. .#.C E###', { enemies })
    const cells = positionsOf(room, walk('nnnnnn')).map(({ enemies }) => enemies[0].at.join())
    expect(cells).toEqual(['0,2', '0,3', '0,3', '0,2', '1,2', '1,2', '0,2'])
  })

  it('comes back with an undo', () => {
    const undone = applyEntry(rules, play(row('PCO.'), ['east']), { aid: 'undo' }).value
    expect(undone.state).toEqual(start(row('PCO.')))
  })
})

describe('a pit', () => {
  it('stops the player and a monster, and swallows each hunter', () => {
    expect(after(row('PO.M'), 'eee')).toBe('PO.M')
    expect(after(row('PO.HH'), 'nn')).toBe('POH..')
    expect(after(row('PO.HH'), 'nnn')).toBe('PO...')
    expect(told(row('POH'), 'n')).toContain('The hunter falls into the pit.')
  })

  it('is floor for everyone once a crate fills it', () => {
    expect(after(row('PCO..'), 'eee')).toBe('...P.')
    expect(after(row('PCO..H'), 'ewn')).toBe('P.H...')
  })

  it('does not give a hunter back when it is filled', () => {
    expect(after(row('PCOH'), 'nen')).toBe('.P..')
  })
})

describe('a gate', () => {
  it.each([
    ['the player', 'Px.X', 'e', '.P./'],
    ['a crate', 'PCxX', 'e', '.PC/'],
    ['an enemy', 'PXxM', 'n', 'P/M.'],
  ])('is open while %s is on its plate', (_, picture, moves, expected) => {
    expect(after(row(picture), moves)).toBe(expected)
    expect(told(row(picture), moves)).toContain('The circle gate opens.')
  })

  it('shuts when the plate is left, and heeds no plate with another mark', () => {
    expect(after(row('Px.X'), 'eee')).toBe('.xPX')
    expect(after(row('PyXxY'), 'ee')).toBe('.PXx/')
  })

  it('lets in whoever found it open, and never shuts on anything', () => {
    expect(after(row('PxX.'), 'een')).toBe('.xP.')
    expect(after(row('PxX.'), 'eee')).toBe('.xXP')
    expect(after(row('PxCX.'), 'eew')).toBe('.P.C.')
  })

  it('holds a hunter until it opens', () => {
    expect(after(row('Px.XH'), 'ne')).toBe('.P./H')
    expect(after(row('Px.XH'), 'nen')).toBe('.P.H.')
  })
})

const ask = (state, name, ...values) =>
  COMMANDS.find((command) => command.name === name).ask(state, values).value

/** Small rooms full of everything, some with a bug that rolls dice. */
const clutter = fc
  .record({
    tiles: fc.shuffledSubarray([...'CCOxX#E........'], { minLength: 15 }),
    enemies: fc.subarray([
      { kind: 'hunter', at: [3, 1] },
      { kind: 'guard', at: [3, 2], route: 'NNSS' },
      { kind: 'bug', at: [3, 3], damage: 'all' },
    ]),
  })
  .map(({ tiles, enemies }) =>
    mapped([...tiles.join('').match(/.{5}/g), 'P....'].join(' '), { enemies }),
  )

it('keeps canMove, isSafe and the danger truthful, whatever is pushed', () => {
  const moves = fc.array(fc.constantFrom(...HEADINGS), { maxLength: 25, size: 'max' })
  fc.assert(
    fc.property(clutter, moves, fc.string(), (room, actions, seed) => {
      for (const state of positionsOf(room, actions, seed)) {
        if (rules.outcome(state) !== 'playing') continue
        for (const heading of HEADINGS) {
          const next = rules.step(state, heading, diceFor(seed, heading)).value.state
          expect(ask(state, 'canMove', heading)).toBe(!sameCell(next.player.at, state.player.at))
          if (ask(state, 'isSafe', heading)) expect(next.hurt).toBe(false)
          if (ask(state, 'danger', heading) > 1 - 1e-9) expect(next.hurt).toBe(true)
        }
      }
    }),
  )
})

describe('the odds', () => {
  /** Tries every move and every roll through the rules themselves, and shares nothing with the solver. */
  function bestChance(state, turns) {
    const result = rules.outcome(state)
    if (result !== 'playing' || turns === 0) return Number(result === 'won')
    const chanceOf = (heading, roll) => {
      let chance = roll === 0 ? 1 : 0
      const sample = (outcomes) => ((chance = outcomes[roll].chance), outcomes[roll].value)
      const next = rules.step(state, heading, { sample }).value.state
      return chance && chance * bestChance(next, turns - 1)
    }
    const total = (heading) => [0, 1, 2, 3].reduce((sum, roll) => sum + chanceOf(heading, roll), 0)
    return Math.max(...HEADINGS.map(total))
  }

  it('are exact where an enemy with dice shares a room with furniture', () => {
    const chances = fc.sample(clutter, 40).map((room) => {
      const { value } = winChance(room, 4)
      expect(value).toBeCloseTo(bestChance(start(room), 4), 12)
      return value
    })
    expect(chances.some((chance) => chance > 0 && chance < 1)).toBe(true)
  })

  it('count on a bug that may wander onto a plate', () => {
    const room = mapped('PXE ### .x.', { enemies: [{ kind: 'bug', at: [2, 0], heading: 'N' }] })
    expect(shortestWin(start(room))).toHaveLength(3)
    expect(winChance(room, 3).value).toBeCloseTo(1 / 12, 12)
    expect(vet(room).value.par).toBeGreaterThan(3)
  })
})

it('says at once that a room can no longer be won, and how far to undo', () => {
  const hopeAfter = (letters) => {
    const states = positionsOf(escapeRoom(25), walk(letters))
    return describeHope(advise(states.at(-1), states.slice(0, -1)).value)
  }
  expect(hopeAfter('eee')).toBe('This room can still be won.')
  expect(hopeAfter('eeeewn')).toBe('This room can no longer be won. Undo 3 turns, or restart.')
})

describe('a room file', () => {
  const problem = (map, enemies = []) =>
    validate(roomFileSchema, { format: 1, game: 'escape', map: map.split(' '), enemies }).error[0]
      .message

  it('is refused for a gate or a plate on its own, or an enemy in a pit or on a crate', () => {
    expect(problem('PYE ... ..x')).toBe('The plate "x" needs a gate "X".')
    expect(problem('PYE ... ...')).toBe('The gate "Y" needs a plate "y".')
    const hunter = [{ kind: 'hunter', at: [1, 1] }]
    expect(problem('P.E .O. ...', hunter)).toBe('The hunter cannot start in a pit.')
    expect(problem('P.E .C. ...', hunter)).toBe('The hunter cannot start on a crate.')
  })

  it('is refused for too much furniture', () => {
    expect(problem(`${'C'.repeat(26)} ${'C'.repeat(25)}P ${'E'.padEnd(26, '.')}`)).toContain(
      '50 crates',
    )
    expect(problem(`${'x'.repeat(16)} ${'X'.repeat(15)}P ${'E'.padEnd(16, '.')}`)).toContain(
      '30 plates and gates',
    )
  })

  it('is let through when only an enemy can open its gate, and not when nothing can', () => {
    expect(vet(escapeRoom(39)).ok).toBe(true)
    expect(vet({ ...escapeRoom(39), enemies: [] }).error).toContain('crates, pits and plates')
  })

  it('has its par put right for the terminal', () => {
    const claiming = (par, map = 'P.E ... ...') => inspect(mapped(map, { par }))
    expect(claiming(9)).toMatchObject({
      setup: { par: 2 },
      warning: 'This room’s file gives a par of 9, but its par is 2.',
    })
    expect(claiming(2).warning).toBeNull()
    expect(claiming(undefined)).toMatchObject({ setup: { par: null }, warning: null })
    expect(claiming(2, 'P#E .#. .#.').setup.par).toBeNull()
  })
})

describe('furniture is shown', () => {
  const { state, events } = play(mapped('PCxXE OyY.. .....'), ['east'])
  const view = rules.view(state)

  it('in the terminal', () => {
    expect(text.show(view, events)).toContain('|   | P |[C]| X | E |')
    expect(text.show(view, events)).toContain('| O | y |[Y]|   |   |')
    expect(text.show(view, events)).toContain('plate x at 0,2 is down')
  })

  it('to a screen reader', () => {
    const [top, middle] = surveyBoard(view).squares
    expect(top[2]).toMatchObject({
      mark: 'C',
      text: expect.stringMatching(/^A crate\..*A circle plate, down\./),
    })
    expect(middle[2].text).toMatch(/^A triangle gate, shut\./)
  })

  it('to a bot', () => {
    const { tiles, crates, plates, gates } = sightOf(view)
    expect(tiles[0]).toEqual(['floor', 'floor', 'plate', 'gate', 'floor'])
    expect(crates).toEqual([{ row: 0, column: 2 }])
    expect(plates[0]).toEqual({ row: 0, column: 2, mark: 'circle', down: true })
    expect(gates[1]).toEqual({ row: 1, column: 2, mark: 'triangle', open: false })
  })
})
