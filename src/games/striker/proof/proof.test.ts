import { describe, expect, it } from 'vitest'
import pack from '../../../../resources/packs/striker.json'
import { prove } from '.'

const level = (...maps) => ({ format: 1, game: 'striker', pitches: maps.map((map) => ({ map })) })
const said = (draft) => prove(draft).findings.map(({ tone, text }) => `${tone}: ${text}`)

it('names the kick-off that cannot be scored', () => {
  const walled = ['.C.....', 'PD.....G']
  expect(said(level(['.......', 'P......G'], walled))).toEqual([
    expect.stringMatching(/^fault: There is no way to score in kick-off 2/),
  ])
})

it('counts on a pass only where the level allows one', () => {
  const over = level(['.C......', 'PC..7...G'])
  expect(said(over)[0]).toMatch(/^fault/)
  expect(prove({ ...over, extraCommands: ['passTo'] }).program).toBe('passTo(7);\nshootBall();')
})

it('finds that a runner can always be in the way', () => {
  const boxed = ['CCC', 'P.KG', 'CCC']
  expect(said(level(boxed))).toEqual([
    expect.stringMatching(/^fault: .* the runners always stop it/),
  ])
})

it('warns when one list of moves passes kick-offs that each have a shorter way', () => {
  const draft = level(['......', 'PD....G', '.D....'], ['......', 'P.....G', '......'])
  expect(said(draft)[1]).toMatch(/^warning: One fixed list of 5 moves/)
  expect(prove(draft).program).toBe(
    'moveUp();\nmoveRight();\nmoveRight();\nmoveDown();\nshootBall();',
  )
})

it('proves that no list does when the gaps differ', () => {
  const draft = level(['......', 'PD....G', '.D....'], ['.D....', 'PD....G', '......'])
  expect(said(draft)[1]).toMatch(/^good: No fixed list/)
  expect(prove(draft).program).toBeUndefined()
})

it('finds the side of a penalty that no keeper guards', () => {
  const penalty = (...keepers) => ({ format: 1, game: 'striker', keepers })
  expect(prove(penalty('left', 'right')).program).toBe('shootMiddle();')
  expect(prove(penalty('left', 'middle', 'right')).program).toBeUndefined()
})

it('gives an unfinished level the file’s own complaint', () => {
  expect(said(level())).toEqual([expect.stringMatching(/^fault: A level has 1 to 4096/)])
})

describe('every level of the course', () => {
  it.each(pack.levels)('$id is proven to be scorable', (file) => {
    expect(said(file)[0]).toMatch(/^good/)
  })
})
