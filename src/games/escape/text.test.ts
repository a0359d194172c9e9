import { expect, it } from 'vitest'
import { play, room } from '../../../tests/support/escape'
import { rules } from './rules'
import { text } from './text'

const topRow = (run) => text.show(rules.view(run.state), run.events).split('\n')[2]

it.each([
  ['P . B E', { bug: 'W' }, '|   | PB|   |   |'],
  ['P . M E', { monster: 'W' }, '|   |MP |   |   |'],
  ['P . MB E', { monster: 'W', bug: 'W' }, '|   |MPB|   |   |'],
  ['P . MB E', { monster: 'E', bug: 'E' }, '|   | P |   |M B|'],
  ['P . M BE', { monster: 'N', bug: 'N' }, '|   | P | M | B |'],
])('gives pieces their slots: %s with %j', (picture, enemies, row) => {
  expect(topRow(play(room(picture, enemies), ['east']))).toBe(row)
})
