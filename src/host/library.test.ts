import { expect, it } from 'vitest'
import { range } from '../base/lists'
import { escape } from '../games/escape'
import { escapeBots } from '../games/escape/bot'
import { courses, games } from '../games/registry'
import { library, Library } from './library'

const room = (id, chapter, more = {}) => ({
  ...{ format: 1, game: 'escape', id, title: id, chapter, map: ['P..', '...', '..E'] },
  ...more,
})
const pack = {
  id: 'week-3',
  title: 'Week 3',
  chapters: [{ title: 'Extra', optional: true }],
  ending: 'Well done.',
  levels: [room('zebra', 'One'), room('9', 'Extra'), room('1', 'Two'), room('apple', 'Extra')],
}

it('keeps every id of the first release', () => {
  for (const number of range(24).map((index) => index + 1)) {
    expect(library.findLevel(escape, `escape/${number}`)).toBeDefined()
    expect(library.findCodeLevel(`escape/${number}`).course.id).toBe('escape')
    expect(library.findCodeLevel(`striker/${number}`).course.id).toBe('striker')
  }
})

it('gives no two levels of a game, or of the courses, one id', () => {
  for (const levels of [games.flatMap(library.levels), courses.flatMap(library.codeLevels)]) {
    const ids = levels.map(({ id }) => id)
    expect(ids).toEqual([...new Set(ids)])
  }
})

it('takes order from the pack, and nothing from how an id is spelt', () => {
  const own = new Library([pack])
  const places = pack.levels.map(({ id }) => own.kindOf(escape, id))
  expect(places.map(({ number, next, ending }) => [number, next, ending])).toEqual([
    [1, '1', null],
    [2, 'apple', null],
    [3, null, 'Well done.'],
    [4, null, null],
  ])
  expect(own.findCodeLevel('zebra').course).toBe(escapeBots)
  expect(own.findLevel(escape, 'escape/1')).toBeUndefined()
})

it('counts the stars of any pack’s rooms, and keeps generated rooms apart by seed', () => {
  const runs = [
    { level: 'zebra', seed: 'a', stars: 'escaped', turns: 9 },
    { level: 'zebra', seed: 'b', stars: 'escaped,par', turns: 4 },
    { level: 'escape/hard', seed: 'c', stars: 'escaped', turns: 20 },
  ]
  const { records, ...totals } = escape.progress(runs, new Library([pack]).levels(escape))
  expect(Object.keys(records)).toEqual(['zebra', 'escape/hard c'])
  expect(totals).toEqual({ stars: 2, mostStars: 12 })
})

it('compiles a level that people play only when it is wanted', () => {
  const own = new Library([{ ...pack, levels: [room('broken', 'One', { map: [] })] }])
  expect(own.findLevel(escape, 'broken').title).toBe('broken')
  expect(() => own.findLevel(escape, 'broken').setup()).toThrow('A map has')
})
