import { expect, it } from 'vitest'
import { HeldKey } from './keyboard'

const press = (timeStamp) => ({ repeat: false, timeStamp })
const repeat = (timeStamp) => ({ repeat: true, timeStamp })

it('drops repeats while a turn is on its way, but never a fresh press', () => {
  const held = new HeldKey()
  expect(held.admits(press(0), false)).toBe(true)
  expect(held.admits(repeat(500), true)).toBe(false)
  expect(held.admits(press(501), true)).toBe(true)
})

it('slows a fast repeat to a pace that can be followed', () => {
  const held = new HeldKey()
  held.admits(press(0), false)
  const times = [500, 530, 560, 590, 620, 650]
  expect(times.filter((time) => held.admits(repeat(time), false))).toEqual([500, 620])
})

it('ignores a key that was already down when the game began', () => {
  expect(new HeldKey().admits(repeat(500), false)).toBe(false)
})
