import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { z } from 'zod'
import { fixture, ROOT } from '../../../tests/support/folders'
import { validate } from '../../base/schemas'
import { courses, games } from '../../games/registry'
import { preferencesSchema } from '../../shared/preferences'
import { chooseSetup } from '../../main/cli/setup'
import { NOTEBOOK } from '../saves/notebook'
import { parseDocument } from './json'
import { readLevelFile } from './level-file'
import { unpackProfile } from './profile-file'
import { replayFile } from './run-record'

/** Zod's words and V8's, and what a slip in a template would print. */
const RAW =
  /Invalid|expected|received|Unrecognized|Too (big|small)|Cannot read|is not a function|call stack|undefined|NaN|\[object/

const json = (path) => JSON.parse(readFileSync(path, 'utf8'))
const header = (name) =>
  JSON.parse(readFileSync(fixture('golden', `${name}.jsonl`), 'utf8').split('\n')[0])
const document = (schema, contents = {}) => [
  { format: 1, ...schema.parse(contents) },
  (bytes) => parseDocument(bytes, { kind: 'settings', schema }),
]

const ROOM = {
  format: 1,
  game: 'escape',
  title: 'A room',
  map: ['P..', '.#.', '..E'],
  torch: 30,
  enemies: [{ kind: 'guard', at: [0, 2], route: 'NS', damage: 1 }],
}
const readStriker = (bytes) => readLevelFile('level.json', bytes, courses)
const PAGES = { deal: { seed: 'moss' }, levels: { 'striker/1': { code: 'wait()', stars: 1 } } }

/** For each kind of file, a valid one and its reader. */
const KINDS = {
  room: [ROOM, (bytes) => readLevelFile('room.json', bytes, games)],
  'Striker level': [json(`${ROOT}/resources/packs/striker.json`).levels[16], readStriker],
  ...Object.fromEntries(
    games.map((game) => [`${game.id} settings`, document(game.settingsSchema)]),
  ),
  preferences: document(preferencesSchema),
  notebook: document(NOTEBOOK.schema, PAGES),
  'Escape run': [header('escape-campaign'), replayFile],
  'labyrinth run': [header('labyrinth-floor-4'), replayFile],
  profile: [{ format: 1, player: 'Ana', files: { 'code/striker.json': '{}' } }, unpackProfile],
}

/** The path of each value within a value. */
const pathsIn = (value) =>
  typeof value === 'object' && value !== null
    ? Object.entries(value).flatMap(([key, part]) => [
        [key],
        ...pathsIn(part).map((path) => [key, ...path]),
      ])
    : []

function replaced(whole, [key, ...deeper], value) {
  const part = deeper.length > 0 ? replaced(whole[key], deeper, value) : value
  return Object.assign(structuredClone(whole), { [key]: part })
}

/** `undefined` takes the key away. */
const WRONG_VALUES = [undefined, null, true, '', 'x', -1, 0, 0.5, 1e9, 1e99, [], [0], [[]], {}]

function damaged(valid) {
  const text = JSON.stringify(valid)
  const path = fc.constantFrom(...pathsIn(valid))
  const place = fc.nat(text.length - 1)
  const edited = (path, value) => JSON.stringify(replaced(valid, path, value))
  return fc.oneof(
    fc.tuple(path, fc.constantFrom(...WRONG_VALUES)).map(([at, value]) => edited(at, value)),
    path.map((at) => edited([...at.slice(0, -1), 'stray'], 1)),
    fc
      .tuple(place, fc.constantFrom('', ...'{}[]:,"\\x1'))
      .map(([at, typed]) => text.slice(0, at) + typed + text.slice(at + 1)),
  )
}

function expectPlain(message) {
  expect(message).not.toMatch(RAW)
  expect(message).toMatch(/^[^\n]+[.?]$/)
}

it.each(Object.entries(KINDS))('explains any damage to a %s in plain words', (_, [valid, read]) => {
  expect(read(Buffer.from(JSON.stringify(valid))).ok).toBe(true)
  const errors = fc
    .sample(damaged(valid), 400)
    .flatMap((text) => read(Buffer.from(text)).error ?? [])
  expect(errors.length).toBeGreaterThan(100)
  for (const error of errors) expectPlain(error.message ?? error)
})

it.each(games)('explains any wrong value of a flag of $title in plain words', async (game) => {
  for (const { name } of game.text.flags) {
    const key = name.replace(/-(.)/g, (_, letter) => letter.toUpperCase())
    for (const text of ['', 'x', '-1', '0.5x', '1e99', '99999x99999', '9,,9']) {
      const message = await chooseSetup(game, { [key]: text }).catch((error) => error.message)
      expect(message).toContain(`--${name} `)
      expectPlain(message)
    }
  }
})

it.each([
  [z.string(), undefined, '"key" is missing.'],
  [z.string(), 1, '"key" must be text, in double quotes.'],
  [z.int(), 0.5, '"key" must be a whole number.'],
  [z.number().max(3000), 3001, '"key" must be at most 3,000.'],
  [z.array(z.boolean()), [true, 0], 'Entry 2 of "key" must be true or false.'],
  [z.array(z.int()).min(1), [], '"key" must have at least 1 item.'],
  [z.enum(['a', 'b']), 'c', '"key" must be "a" or "b".'],
  [z.union([z.string(), z.number()]), null, '"key" has a value that is not allowed here.'],
])('says what a schema with no words of its own wants (%#)', (schema, key, message) => {
  expect(validate(z.object({ key: schema }), { key }).error[0].message).toBe(message)
})

it.each([
  [undefined, 'line 1, column 1: A level needs a "game", which here must be "escape".'],
  ['Escape', '"game" must be exactly "escape", and is "Escape".'],
  ['striker', 'is for programs: turnstone run PROGRAM --level FILE.'],
])('says what to do with a room whose game is %s', (game, words) => {
  const bytes = Buffer.from(JSON.stringify({ ...ROOM, game }))
  expect(readLevelFile('room.json', bytes, games).error).toContain(words)
})
