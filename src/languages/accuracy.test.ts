import { diffArrays } from 'diff'
import { beforeAll, describe, expect, it } from 'vitest'
import { applyFix, judgeIn, RAW_WORDS } from '../../tests/support/judge'
import * as pythonTypos from '../../tests/support/python-typos'
import * as javascriptTypos from '../../tests/support/typos'
import { range } from '../base/lists'

/** docs/advice.md has the method, and the figures for many more seeds. */
const [FIRST, LAST] = (process.env.TYPO_SEEDS ?? '1-30').split('-').map(Number)
const OF_LOGIC = ['hidden command', 'moved line', 'wrong block']

const isBroken = ({ problem }) => /^(syntax|runtime|rule|limit)$/.test(problem?.kind)

/** `word` is a part of a program that counts when two are compared. In Python an indent is one. */
describe.each([
  { language: 'javascript', ...javascriptTypos, word: /\w+|[^\s;]/g },
  { language: 'python', ...pythonTypos, word: /^[ \t]+|\w+|\S/gm },
])('advice in $language', ({ language, typoFor, TYPOS, word }) => {
  const { check } = judgeIn(language)
  const distance = (code, clean) =>
    diffArrays(code.match(word), clean.match(word))
      .filter(({ added, removed }) => added || removed)
      .reduce((sum, { count }) => sum + count, 0)

  /** This goes by whole verdicts and by the clean program, neither of which the trials see. */
  async function tryFix({ level, code, clean }, before, fix) {
    const mended = applyFix(code, fix)
    const after = await check(level, mended, 'none')
    const losesKickOff = before.results.some((won, index) => won && !after.results[index])
    const strays = !after.passed && distance(mended, clean) >= distance(code, clean)
    const harms = losesKickOff || (isBroken(after) && !isBroken(before)) || strays
    return { restores: after.passed, harms }
  }

  async function measure(kind, seed) {
    const typo = typoFor(kind, seed)
    const verdict = typo && (await check(typo.level, typo.code))
    if (!verdict || verdict.passed) return []
    const { problem, notes } = verdict
    const tried = []
    for (const { fix } of [problem, ...notes]) tried.push(fix && (await tryFix(typo, verdict, fix)))
    return [
      {
        kind,
        typo,
        problem,
        rightLine: typo.lines.includes(problem.line),
        restores: tried[0]?.restores ?? false,
        harms: tried.some((each) => each?.harms),
        isRaw: [problem, ...notes].some(({ message }) => RAW_WORDS.test(message)),
      },
    ]
  }

  const results = []
  const share = (some, key) => some.filter((result) => result[key]).length / some.length
  const ofSyntax = () => results.filter(({ kind }) => !OF_LOGIC.includes(kind))

  function rowFor(some) {
    const percent = (key) => `${(100 * share(some, key)).toFixed(1)}%`
    const harms = some.filter((result) => result.harms).length
    return {
      programs: some.length,
      rightLine: percent('rightLine'),
      restores: percent('restores'),
      harms,
    }
  }

  beforeAll(async () => {
    for (const kind of Object.keys(TYPOS)) {
      for (const step of range(LAST - FIRST + 1))
        results.push(...(await measure(kind, FIRST + step)))
    }
    if (!process.env.TYPO_SEEDS) return
    const groups = Object.keys(TYPOS).map((kind) => [
      kind,
      results.filter((each) => each.kind === kind),
    ])
    groups.push(['syntax or spelling', ofSyntax()], ['all', results])
    console.table(Object.fromEntries(groups.map(([name, some]) => [name, rowFor(some)])))
  })

  it('has typos of every kind that make a program fail', () => {
    expect([...new Set(results.map(({ kind }) => kind))]).toEqual(Object.keys(TYPOS))
  })

  it('names the right line for 95% of typos', () => {
    expect(share(results, 'rightLine')).toBeGreaterThanOrEqual(0.95)
  })

  it('offers a fix that restores the goal for 80% of typos of syntax or spelling', () => {
    expect(share(ofSyntax(), 'restores')).toBeGreaterThanOrEqual(0.8)
  })

  it('offers no fix that does harm', () => {
    expect(results.filter(({ harms }) => harms)).toEqual([])
  })

  it('shows no words of the engine or the parser', () => {
    expect(results.filter(({ isRaw }) => isRaw)).toEqual([])
  })
})
