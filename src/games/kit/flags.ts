import type { Flag } from './game'

/** A number as people type one: `12`, `0.25`, `1/3` or `25%`. Other text comes back unchanged. */
export function readNumber(text: string): number | string {
  const [, amount, percent, divisor] = /^\s*(-?\d*\.?\d+)(?:(%)|\/(\d+))?\s*$/.exec(text) ?? []
  if (amount === undefined) return text
  return Number(amount) / (percent ? 100 : Number(divisor ?? 1))
}

/** `5` or `6x8`, as rows and columns. */
export function readSize(text: string): (number | string)[] {
  const sides = text.split(/[x×]/i)
  return (sides.length === 2 ? sides : [text, text]).map(readNumber)
}

/** `2,3`, as a row and a column. */
export const readCell = (text: string): (number | string)[] => text.split(',').map(readNumber)

type Reader = (text: string) => unknown
type FlagMaker<Key> = (name: string, value: string, key: Key, help: string, read?: Reader) => Flag

/** Makes the flags that each give one of a game's settings. */
export function flagMaker<Key extends string>(usually: Reader): FlagMaker<Key> {
  return (name, value, key, help, read = usually) => ({
    name,
    value,
    help,
    sets: [key],
    read: (text) => [read(text)],
  })
}
