import { randomInt } from 'es-toolkit'
import type { Game, Level } from '../games/kit/game'
import { itemAt } from '../base/lists'
import type { Origin } from './formats/run-record'
import { library } from './library'

const WORDS = `
  amber ash bell birch bone brass briar cave chalk cinder clay cliff crow crypt dawn dusk
  elm ember fern flint fog fox frost gate glen gold hawk heath iron ivy jade lamp
  lark marsh mist moon moss moth night oak owl pine rain reed ridge rook rope rune
  rust salt shade slate smoke snow spark star storm thorn tide torch vale well wolf wren
`
  .trim()
  .split(/\s+/)

const word = (): string => itemAt(WORDS, randomInt(WORDS.length))

/** A seed that can be read out across a room, such as `ember-oak-41`. */
const newSeed = (): string => `${word()}-${word()}-${randomInt(10, 100)}`

/** The seed that was asked for, else the date on this computer for a daily level, else a new one. */
export function seedFor(level?: Level, asked?: string): string {
  // Swedish writes a date as 2026-12-25.
  return asked?.normalize() ?? (level?.daily ? new Date().toLocaleDateString('sv') : newSeed())
}

/** Whether another seed could give another game. One that could not is not worth showing. */
export const seedMatters = (game: Game, { level, setup }: Origin): boolean =>
  (game.hasChance?.(setup) ?? true) || library.findLevel(game, level)?.generated === true
