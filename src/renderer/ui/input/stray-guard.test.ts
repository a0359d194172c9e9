import { expect, it } from 'vitest'
import { HASTE_MS, StrayGuard } from './stray-guard'

const press = (source, identity, timeStamp, more) => ({
  ...{ source, identity, timeStamp, once: false, repeat: false },
  ...more,
})

function admitted(...presses) {
  const guard = new StrayGuard()
  return presses.filter((each) => guard.admits(each)).map(({ identity }) => identity)
}

it('lets a hammered key attack, but not equip what the kill dropped', () => {
  expect(
    admitted(press('1', 'attack', 0), press('1', 'attack', 90), press('1', 'equip', 180)),
  ).toEqual(['attack', 'attack'])
})

it('holds for as long as the hammering lasts, and not after a pause', () => {
  const hammering = [1, 2, 3].map((count) => press('1', 'equip', count * (HASTE_MS - 1)))
  expect(admitted(press('1', 'attack', 0), ...hammering)).toEqual(['attack'])
  expect(admitted(press('1', 'attack', 0), press('1', 'equip', HASTE_MS))).toEqual([
    'attack',
    'equip',
  ])
})

it('never delays another key, nor the same key after it', () => {
  expect(admitted(press('1', 'attack', 0), press('Up', 'go', 1), press('1', 'take', 2))).toEqual([
    'attack',
    'go',
    'take',
  ])
})

it('keeps a held key where it began, however slowly it repeats', () => {
  const held = press('Enter', 'room', 10 * HASTE_MS, { repeat: true })
  expect(admitted(press('Enter', 'play', 0), held)).toEqual(['play'])
  expect(admitted(held)).toEqual([])
})

it('spends a thing once in a burst', () => {
  const drink = (timeStamp) => press('1', 'drink', timeStamp, { once: true })
  expect(admitted(drink(0), drink(100), drink(100 + HASTE_MS))).toHaveLength(2)
})
