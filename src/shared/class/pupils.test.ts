import { describe, expect, it } from 'vitest'
import { sortByPupil } from './pupils'

const file = (path, outline) => ({
  path,
  outline: { name: 'Sam', saved: null, last: null, histories: [], recorded: {}, ...outline },
})
const MARCH = '2026-03-02T10:00:00.000Z'
const APRIL = '2026-04-02T10:00:00.000Z'

/** The order in which files come must make no difference. */
function sorted(...files) {
  const [forwards, backwards] = [files, files.toReversed()].map((each) =>
    sortByPupil(each).map(({ label, newest, older }) => [
      label,
      ...[newest, ...older].map(({ path }) => path),
    ]),
  )
  expect(forwards).toEqual(backwards)
  return forwards
}

describe('two hand-ins with one name', () => {
  it('are one pupil’s if they share a history, and the later is shown whatever it is called', () => {
    const files = [
      file('z', { saved: MARCH, histories: ['1'] }),
      file('a', { saved: APRIL, histories: ['1', '2'] }),
    ]
    expect(sorted(...files)).toEqual([['Sam', 'a', 'z']])
  })

  it('are two pupils’ if their histories differ, even from one start', () => {
    const files = [
      file('7b/Li', { saved: MARCH, histories: ['0', '1'] }),
      file('7b/Ng', { saved: APRIL, histories: ['0', '2'] }),
    ]
    expect(sorted(...files)).toEqual([
      ['Sam (Li)', '7b/Li'],
      ['Sam (Ng)', '7b/Ng'],
    ])
  })

  it('are one pupil’s from the first release only if the newer hides no star', () => {
    const [early, late] = [
      file('a', { recorded: { 1: 2 } }),
      file('b', { recorded: { 1: 3, 2: 0 } }),
    ]
    expect(sorted(early, late)).toEqual([['Sam', 'b', 'a']])
    expect(sorted(late, file('c', { recorded: { 3: 1 } }))).toHaveLength(2)
    expect(
      sorted(early, file('d', { saved: APRIL, histories: ['1'], recorded: { 1: 2 } })),
    ).toEqual([['Sam', 'd', 'a']])
  })

  it('stay apart if nobody gave a name', () => {
    const files = ['Li', 'Ng'].map((folder) =>
      file(`${folder}/Player-2026-03-02.turnstone-profile`, { name: 'Player' }),
    )
    expect(sorted(...files).map(([label]) => label)).toEqual(['Player (Li)', 'Player (Ng)'])
  })
})
