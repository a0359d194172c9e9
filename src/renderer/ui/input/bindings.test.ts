import { expect, it } from 'vitest'
import { preferencesSchema } from '../../../shared/preferences'
import { CONTROLS as ESCAPE } from '../../games/escape/controls'
import { CHOICES, CONTROLS as LABYRINTH } from '../../games/labyrinth/controls'
import { conflictsIn, keysOf, rivalsIn, withKey, withoutKey, withPreset } from './bindings'
import { APP, controlTable, GAME, MOVES, WORKBENCH } from './controls'

const table = controlTable([
  { title: 'Escape', controls: Object.values(ESCAPE) },
  { title: 'Labyrinth', controls: [...Object.values(LABYRINTH), ...CHOICES] },
])
const controls = table.flatMap((group) => group.controls)
const standard = { keys: 'standard', bindings: {} }
const [up, , down] = MOVES.map(({ control }) => control)
const AMERICAN = { Comma: ',', KeyM: 'm' }
const FRENCH = { Comma: ';', KeyM: ',' }
const clashes = (keymap, layout = AMERICAN) =>
  conflictsIn(table, keymap, layout).map(({ control }) => control.name)

it.each(['standard', 'lab'])('has no conflict in the %s preset', (keys) => {
  expect(clashes({ keys, bindings: {} })).toEqual([])
  expect(clashes({ keys, bindings: {} }, FRENCH)).toEqual([])
})

it('gives no two controls an id, nor rivals a gamepad button', () => {
  expect(new Set(controls.map(({ id }) => id)).size).toBe(controls.length)
  expect(rivalsIn(table).filter(([a, b]) => a.pad && a.pad === b.pad)).toEqual([])
})

it('can store every default key', () => {
  const bindings = Object.fromEntries(controls.map(({ id, keys }) => [id, keys]))
  expect(preferencesSchema.parse({ bindings }).bindings).toEqual(bindings)
})

it.each([['Ctrl+Alt+KeyE'], ['w'], [''], [7]])('refuses to read %j as a key', (key) => {
  const { error } = preferencesSchema.safeParse({ bindings: { mute: [key] } })
  expect(error.issues[0].message).toContain('A key must be a place such as "KeyW"')
})

it('reads a file that names only the lab keys as w, a, x, d, s and q', () => {
  const lab = preferencesSchema.parse({ keys: 'lab' })
  const used = [...MOVES.map(({ control }) => control), ESCAPE.keep, GAME.quit]
  const letters = used.flatMap((control) => keysOf(control, lab).filter((key) => /^Key/.test(key)))
  expect(letters.join('').replaceAll('Key', '')).toBe('WAXDSQ')
})

it.each([
  ['one game', ESCAPE.undo, 'KeyH', ['Undo', 'Advice']],
  ['a game and every game', ESCAPE.undo, 'KeyW', ['Move up', 'Undo']],
  ['the workbench and everywhere', WORKBENCH.run, 'F1', ['Run the program', 'How to play']],
  ['two games', ESCAPE.undo, 'KeyI', []],
  ['play and its end', ESCAPE.review, 'KeyW', []],
  ['the workbench and a game', WORKBENCH.run, 'KeyN', []],
])('finds a conflict only where both are live: %s', (_, control, key, names) => {
  expect(clashes(withKey(standard, control, key))).toEqual(names)
})

it('knows where a layout puts a sign', () => {
  const keymap = withKey(standard, APP.help, 'Ctrl+Comma')
  expect(clashes(keymap)).toEqual(['How to play', 'Settings'])
  expect(clashes(keymap, FRENCH)).toEqual([])
})

it('replaces, adds and removes keys, and stores only what differs', () => {
  const changed = withKey(withKey(standard, up, 'KeyI', 'KeyW'), up, 'Numpad8')
  expect(keysOf(up, changed)).toEqual(['ArrowUp', 'KeyI', 'Numpad8'])
  expect(withKey(withoutKey(changed, up, 'Numpad8'), up, 'KeyW', 'KeyI')).toEqual(standard)
  expect(keysOf(ESCAPE.undo, withoutKey(standard, ESCAPE.undo, 'KeyZ'))).toEqual([])
})

it('lets a preset set the moves, and keeps other changes', () => {
  const changed = withKey(withKey(standard, down, 'KeyK'), ESCAPE.undo, 'KeyU', 'KeyZ')
  const lab = withPreset(changed, 'lab', table)
  expect(keysOf(down, lab)).toEqual(['ArrowDown', 'KeyX'])
  expect(keysOf(ESCAPE.undo, lab)).toEqual(['KeyU'])
})
