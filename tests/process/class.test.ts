import Papa from 'papaparse'
import { expect, it } from 'vitest'
import { CLASS_7C, handInOf } from '../support/class'
import { turnstone } from '../support/command'
import { fixture } from '../support/folders'
import { writeFiles, zipOf } from '../support/hand-ins'
import { scratchFolder } from '../support/scratch'
import { solution } from '../support/striker'
import { readFileSync } from 'node:fs'

const mark = (files, ...args) =>
  turnstone(['class', ...args], { cwd: writeFiles(scratchFolder(), files) })
const rowsOf = ({ stdout }) =>
  stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line))

it('prints a line of JSON for each pupil, and for each file that cannot be read', () => {
  const result = mark({ '7c.zip': zipOf(CLASS_7C) }, '7c.zip', '--json')
  const rows = rowsOf(result)
  expect(rows.map(({ pupil }) => pupil)).toEqual([
    'Ana',
    'Ben',
    'Cy',
    'Dee',
    'Eli',
    'Fay',
    undefined,
  ])
  expect(rows[0]).toMatchObject({
    file: '7c.zip/Ana-2026-03-09.turnstone-profile',
    replaces: ['7c.zip/Ana-2026-03-02.turnstone-profile'],
    levels: {
      'striker/1': { stars: 3, passed: true },
      'striker/5': { stars: 0, passed: false, runs: 4, hints: 1, mistake: { used: 'if' } },
    },
  })
  expect(rows[2].levels['striker/5']).toMatchObject({ stars: 0, passed: false, recorded: 3 })
  expect(rows[6]).toEqual({ file: '7c.zip/Gus.png', problem: expect.stringContaining('a picture') })
  expect(result.status).toBe(2)
})

it('says who is stuck and why, and accounts for every file', () => {
  const { stdout } = mark(CLASS_7C, '.')
  expect(stdout).toMatch(/^Ben +4 +12 +2026-03-\d\d +striker\/5$/m)
  expect(stdout).toMatch(
    /2 pupils use `if` where the level needs `while`.\n +Ben: 9 runs, 3 hints.*\n +Ana/,
  )
  expect(stdout).toContain('Ana-2026-03-02.turnstone-profile: It is an older hand-in by Ana.')
  expect(stdout).toMatch(/\n6 pupils, from 8 files\.\n$/)
})

it('prints CSV in which a name stays text, from the first release’s export too', () => {
  const old = fixture('release-1', 'Pupil-A.turnstone-profile')
  const { stdout, status } = mark({ a: handInOf('=1+1', { 1: solution(1) }) }, 'a', old, '--csv')
  expect(Papa.parse(stdout, { header: true, skipEmptyLines: true }).data).toMatchObject([
    { Pupil: "'=1+1", 'striker/1 First touch': '3', Runs: '1' },
    { Pupil: 'Pupil A', 'striker/1 First touch': '3', Runs: '', File: old },
  ])
  expect(status).toBe(0)
})

it('judges a pack’s levels with --pack, and says so when it lacks the pack', () => {
  const [level] = JSON.parse(readFileSync('resources/packs/striker.json', 'utf8')).levels
  const pack = { format: 1, id: 'week-3', title: 'Week 3', levels: [{ ...level, id: 'a' }] }
  const files = { pack: JSON.stringify(pack), ana: handInOf('Ana', { 'week-3#a': solution(1) }) }
  expect(rowsOf(mark(files, 'ana', '--pack', 'pack', '--json'))).toMatchObject([
    { levels: { 'week-3#a': { stars: 3, passed: true } }, problems: [] },
  ])
  expect(mark(files, 'ana').stdout).toContain('for want of the pack: week-3#a.')
})
