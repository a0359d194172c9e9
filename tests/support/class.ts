import { profileOf } from './hand-ins'
import { solution } from './striker'

/** Level 5 needs its `wait()` in a `while`. */
export const WAITS_ONCE = solution(5).replace(/while(?= \([^\n]*\n\s*wait)/g, 'if')

/**
 * A pupil's hand-in. Each level has its code, or a page with the programs that were run `before` it.
 * Hand-ins with the same `root` are from one profile.
 */
export function handInOf(name, levels, { saved, root = name } = {}) {
  const pages = Object.entries(levels).map(([level, page]) => [
    /^\d/.test(level) ? `striker/${level}` : level,
    { edited: '2026-03-09T12:00:00.000Z', ...(typeof page === 'string' ? { code: page } : page) },
  ])
  const histories = pages.map(([level, { code, before = [], stars = 0, edited }], index) => [
    `code/${index}.versions-${root.replace(/\W/g, '')}-${1000 + index}.json`,
    {
      level,
      versions: [...before, code].map((each) => ({
        code: each,
        time: edited,
        cause: 'run',
        stars: each === code ? stars : 0,
      })),
    },
  ])
  const notebook = pages.map(([level, page]) => [level, { ...page, before: undefined }])
  const files = [['code/striker.json', { levels: Object.fromEntries(notebook) }], ...histories]
  return profileOf(name, Object.fromEntries(files), { saved })
}

const solved = (...levels) =>
  Object.fromEntries(levels.map((level) => [level, { code: solution(level), stars: 3, runs: 2 }]))
const stuck = (runs, hints) => ({
  ...solved(1, 2, 3, 4),
  5: { code: WAITS_ONCE, before: ['moveRight();\nshootBall();'], runs, hints },
})

/** Six pupils, of whom three are stuck on level 5, with an older hand-in and a photograph. */
export const CLASS_7C = {
  'Ana-2026-03-02.turnstone-profile': handInOf('Ana', solved(1), { saved: '2026-03-02T12:00:00Z' }),
  'Ana-2026-03-09.turnstone-profile': handInOf('Ana', stuck(4, 1), {
    saved: '2026-03-09T12:00:00Z',
  }),
  'Ben.turnstone-profile': handInOf('Ben', stuck(9, 3)),
  'Cy.turnstone-profile': handInOf('Cy', { ...solved(1), 5: { code: 'moveUp(', stars: 3 } }),
  'Dee.turnstone-profile': handInOf('Dee', solved(1, 2, 3, 4, 5)),
  'Eli.turnstone-profile': handInOf('Eli', {}),
  'Fay.turnstone-profile': handInOf('Fay', { ...solved(1), 2: 'moveRight();' }),
  'Gus.png': Buffer.from('89504e470d0a1a0a', 'hex'),
}
