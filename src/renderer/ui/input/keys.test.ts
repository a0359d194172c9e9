import { describe, expect, it } from 'vitest'
import { keysPressed, keyToBind, labelOf } from './keys'

const stroke = (code, key, ...held) => ({
  code,
  key,
  ctrlKey: held.includes('Ctrl'),
  metaKey: held.includes('Meta'),
  altKey: held.includes('Alt'),
  shiftKey: held.includes('Shift'),
  getModifierState: (name) => held.includes(name),
})

describe.each([
  ['Windows', ['Ctrl', 'Alt']],
  ['Linux', ['AltGraph']],
  ['a Mac', ['Alt']],
])('AltGr on %s', (_, altGr) => {
  it('is no letter’s shortcut, nor Ctrl’s', () => {
    expect(keysPressed(stroke('KeyN', 'ń', ...altGr))).toEqual([])
    expect(keysPressed(stroke('Enter', 'Enter', ...altGr))).toEqual([])
    expect(keysPressed(stroke('KeyQ', '@', ...altGr))).toEqual(['@'])
  })

  it('types the ? of a Brazilian keyboard', () => {
    expect(keysPressed(stroke('KeyW', '?', ...altGr))).toEqual(['?'])
  })

  it('cannot be bound', () => {
    expect(keyToBind(stroke('KeyE', '€', ...altGr)).error).toContain('AltGr')
  })
})

it('reads the ? of a French keyboard before the key that it is on', () => {
  expect(keysPressed(stroke('KeyM', '?', 'Shift'))).toEqual(['?', 'KeyM'])
})

it('takes ⌘ for Ctrl, and either Enter', () => {
  expect(keysPressed(stroke('NumpadEnter', 'Enter', 'Meta'))).toEqual(['Ctrl+Enter'])
})

it.each([
  [stroke('KeyW', 'z'), 'KeyW'],
  [stroke('Digit1', '1', 'Shift'), 'Digit1'],
  [stroke('Minus', '?', 'Shift'), '?'],
  [stroke('KeyB', 'b', 'Ctrl'), 'Ctrl+KeyB'],
  [stroke('BracketLeft', 'Dead'), 'BracketLeft'],
])('binds a key that the same stroke then strikes: $1', (pressed, key) => {
  expect(keyToBind(pressed).value).toBe(key)
  expect(keysPressed(pressed)).toContain(key)
})

it('waits out a modifier, and refuses what editing needs on this layout', () => {
  expect(keyToBind(stroke('ControlLeft', 'Control', 'Ctrl'))).toBeUndefined()
  expect(keyToBind(stroke('KeyY', 'z', 'Ctrl')).ok).toBe(false)
  expect(keyToBind(stroke('', 'a')).ok).toBe(false)
})

describe('labels', () => {
  const keys = ['KeyW', 'KeyA', 'Semicolon', 'BracketLeft', 'Ctrl+KeyW', '?']

  it.each([
    [{ KeyW: 'z', KeyA: 'q', Semicolon: 'm', BracketLeft: '^' }, 'Z|Q|M|^|Ctrl Z|?'],
    [{ KeyW: 'ц', KeyA: 'ф', Semicolon: 'ж', BracketLeft: 'х' }, 'Ц|Ф|Ж|Х|Ctrl Ц|?'],
    [{}, 'W|A|Semicolon|Bracket Left|Ctrl W|?'],
  ])('follow the layout %j', (layout, labels) => {
    expect(keys.map((key) => labelOf(key, layout)).join('|')).toBe(labels)
  })

  it('name the keys that are not letters', () => {
    const layout = { Digit1: '&', Minus: 'ß' }
    const keys = ['Digit1', 'Numpad1', 'Minus', 'PageUp', 'F1', 'Ctrl+Enter']
    expect(keys.map((key) => labelOf(key, layout, true))).toEqual([
      '1',
      'Num 1',
      'ß',
      'Page Up',
      'F1',
      '⌘ Enter',
    ])
  })
})
