import { expect, it } from 'vitest'
import { fitToScreen } from './fit-to-screen'

const box = (x, y, width, height) => ({ x, y, width, height })
const LAPTOP = box(0, 30, 1366, 738)
const MONITOR = box(-1920, 0, 1920, 1080)

it.each([
  ['leaves a window that fits', box(100, 50, 1000, 700), box(100, 50, 1000, 700)],
  ['pulls in one that hangs over an edge', box(900, 0, 1000, 700), box(366, 30, 1000, 700)],
  ['shrinks one that is too large', box(0, 0, 2500, 1400), LAPTOP],
  ['chooses the display with most of it', box(-800, 50, 1000, 700), box(-1000, 50, 1000, 700)],
  ['has no place for one whose display has gone', box(4000, 2000, 1000, 700), undefined],
])('%s', (_, saved, fitted) => {
  expect(fitToScreen(saved, [LAPTOP, MONITOR])).toEqual(fitted)
})
