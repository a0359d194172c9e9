import { diceFor } from '../../src/games/kit/dice'
import { snakeCase } from '../../src/shared/python-spelling'
import { strikerLevel, WRITING_NUMBERS } from './levels'
import { solution } from './striker'
import { lineAt, misspell, pickAny, recase, splice } from './typos'

// Breaks the course's Python solutions as beginners do. It shares no code with the advice that it tests.

export const LAYOUTS = {
  'as taught': (code) => code,
  'two spaces': (code) => code.replaceAll('    ', '  '),
  tabs: (code) => code.replaceAll('    ', '\t'),
  'blank lines': (code) => code.replace(/^(?=def |for |while |if )/gm, '\n'),
}

const matches = (code, pattern) =>
  Array.from(code.matchAll(pattern), ({ 0: text, index }) => ({
    start: index,
    end: index + text.length,
    text,
  }))
const madeNames = (code) =>
  matches(code, /(?<=def |for )\w+|\w+(?= = )|(?<=def .*[( ])\w+(?=[,)])/g)
const indentOf = (line) => /^[ \t]*/.exec(line)[0]
const stepOf = (code) => /^[ \t]+/m.exec(code)?.[0] ?? '    '

/** One match of a pattern is changed. */
const changing = (pattern, change) => (code, dice) => {
  const found = pickAny(dice, matches(code, pattern))
  const changed = found && change(found.text, dice, code)
  if (changed === undefined || changed === found.text) return undefined
  return {
    code: splice(code, found.start, found.end, changed),
    lines: [lineAt(code, found.start)],
    found,
  }
}

const changingWord = (change) => (code, dice) => {
  const typo = changing(/\b[a-z]\w*/g, change)(code, dice)
  if (!typo) return undefined
  // A name that is made and then used once could be wrong in either place.
  const { text } = typo.found
  const same = matches(code, new RegExp(`\\b${text}\\b`, 'g'))
  const isEither = same.length === 2 && madeNames(code).some((made) => made.text === text)
  return isEither ? { ...typo, lines: same.map(({ start }) => lineAt(code, start)) } : typo
}

function extraBracket(code, dice) {
  const bracket = dice.pick(matches(code, /[()[\]]/g))
  const [at, insert] = dice.pick([
    [bracket.start, bracket.text],
    [dice.pick(matches(code, /\w+|\S/g)).end, dice.pick(['(', ')'])],
  ])
  return { code: splice(code, at, at, insert), lines: [lineAt(code, at)] }
}

function hidingCommand(code, dice, level) {
  const made = madeNames(code)
  const { text } = pickAny(dice, made) ?? {}
  if (!text) return undefined
  const command = dice.pick(
    level.commands.map(snakeCase).filter((each) => code.includes(`${each}(`)),
  )
  const lines = made.filter((each) => each.text === text).map(({ start }) => lineAt(code, start))
  return { code: code.replace(new RegExp(`\\b${text}\\b`, 'g'), command), lines }
}

/** One command is a whole step too far in or out, which puts it in another block or in none. */
const wrongBlock = changing(/^[ \t]*\w.*[^:\n]$/gm, (line, dice, code) =>
  indentOf(line) && dice.pick([true, false])
    ? line.slice(stepOf(code).length)
    : stepOf(code) + line,
)

const JAVASCRIPT = {
  elif: 'else if',
  and: '&&',
  or: '||',
  'not ': '!',
  ' += 1': '++',
  def: 'function',
  append: 'push',
}

/** Each gives the broken code, and the lines that count as the right one to blame. */
export const TYPOS = {
  'lost bracket': changing(/[()[\]]/g, () => ''),
  'extra bracket': extraBracket,
  'lost colon': changing(/:/g, (_, dice) => dice.pick(['', '', ';'])),
  'stray space': changing(/^[ \t]*\w/gm, (start, dice) =>
    start.startsWith(' ') ? dice.pick([start.slice(1), ` ${start}`]) : ` ${start}`,
  ),
  'tab among spaces': changing(/^ {4,}/gm, (indent) => indent.replaceAll('    ', '\t')),
  'no brackets': changing(/(?<!def \w+)\(\)/g, () => ''),
  'habit from JavaScript': changing(
    /\b(?:elif|and|or|def|append)\b|not | \+= 1|[a-z]+_\w+/g,
    (text) => JAVASCRIPT[text] ?? text.replace(/_(.)/g, (_, letter) => letter.toUpperCase()),
  ),
  'wrong case': changingWord(recase),
  misspelling: changingWord(misspell),
  'hidden command': hidingCommand,
  'wrong block': wrongBlock,
}

/** A solution with one typo of a kind, or nothing if that typo cannot be made in the one that the seed picks. */
export function typoFor(kind, seed) {
  const dice = diceFor(`${seed}`, kind)
  const level = dice.pick(WRITING_NUMBERS)
  const clean = LAYOUTS[dice.pick(Object.keys(LAYOUTS))](solution(level, 'py'))
  const typo = TYPOS[kind](clean, dice, strikerLevel(level))
  return typo && { ...typo, level, clean }
}
