import { resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, it } from 'vitest'
import { readLaunch } from './arguments'

it.each([
  'run x.js --level striker/1',
  'replay game.turnstone',
  '--data-dir saves levels',
  'rnu x.js',
  '--help',
  '-V',
])('takes `turnstone %s` for a command', (line) => {
  const args = line.split(' ')
  expect(readLaunch(['--no-sandbox', ...args])).toEqual({ kind: 'command', args })
})

it.each([
  [[], {}],
  [['--disable-gpu', '--data-dir', 'saves'], { dataDir: 'saves' }],
  [['--data-dir', 'class.turnstone'], { dataDir: 'class.turnstone' }],
  [['notes.txt'], {}],
  [['Game.TURNSTONE'], { files: [resolve('Game.TURNSTONE')] }],
  [
    ['a.turnstone-profile', 'b.turnstone'],
    { files: [resolve('a.turnstone-profile'), resolve('b.turnstone')] },
  ],
  [
    [pathToFileURL('Zoë B.turnstone-profile').href],
    { files: [resolve('Zoë B.turnstone-profile')] },
  ],
])('opens the window for %j', (args, expected) => {
  expect(readLaunch(args)).toEqual({ kind: 'window', files: [], ...expected })
})
