import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { turnstone } from '../support/command'
import { scratchFolder } from '../support/scratch'

it('keeps each earlier recording beside the new one', () => {
  const folder = scratchFolder()
  const record = (seed) =>
    turnstone(['play', 'escape', '--seed', seed, '--record', join(folder, 'run.turnstone')], {
      input: 'q\n',
    })
  expect(record('one').stderr).toBe('')
  record('two')
  expect(record('three').stderr).toContain('run.earlier-2.turnstone')
  const seeds = readdirSync(folder).map((name) => [
    name,
    JSON.parse(readFileSync(join(folder, name), 'utf8').split('\n')[0]).seed,
  ])
  expect(Object.fromEntries(seeds)).toEqual({
    'run.earlier-1.turnstone': 'one',
    'run.earlier-2.turnstone': 'two',
    'run.turnstone': 'three',
  })
})
