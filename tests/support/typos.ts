import { parse, tokenizer } from 'acorn'
import { full } from 'acorn-walk'
import { strikerLevel, WRITING_NUMBERS } from './levels'
import { diceFor } from '../../src/games/kit/dice'
import { range } from '../../src/base/lists'
import { solution } from './striker'

// Breaks the course's solutions as beginners do. It shares no code with the advice that it tests.

const OPTIONS = { ecmaVersion: 2025, allowReturnOutsideFunction: true }

export const LAYOUTS = {
  'as taught': (code) => code,
  'no semicolons': (code) => code.replace(/;$/gm, ''),
  'braces on their own lines': (code) =>
    code.replace(/^( *)\} else/gm, '$1}\n$1else').replace(/^( *)(.+) \{$/gm, '$1$2\n$1{'),
  tabs: (code) => code.replace(/^ +/gm, (indent) => '\t'.repeat(indent.length / 2)),
  'no indents': (code) => code.replace(/^ +/gm, ''),
}

const tokensOf = (code) =>
  [...tokenizer(code, OPTIONS)].map(({ start, end }) => ({
    start,
    end,
    text: code.slice(start, end),
  }))
export const lineAt = (code, offset) => code.slice(0, offset).split('\n').length
export const splice = (code, start, end, insert) => code.slice(0, start) + insert + code.slice(end)
export const pickAny = (dice, items) => (items.length > 0 ? dice.pick(items) : undefined)

function bracketsOf(code) {
  const open = []
  return tokensOf(code)
    .filter(({ text }) => '()[]{}'.includes(text))
    .map((token) => {
      if ('([{'.includes(token.text)) open.push(token)
      else (token.partner = open.pop()).partner = token
      return token
    })
}

/** The names that a program makes, as nodes. */
function madeNames(code) {
  const made = []
  full(parse(code, OPTIONS), (node) => {
    if (/^(VariableDeclarator|FunctionDeclaration)$/.test(node.type)) {
      made.push(node.id, ...(node.params ?? []))
    }
  })
  return made
}

/** With its `{` on the next line, the head of a block counts as that brace's line too. */
function linesOfBracket(code, { start, text }) {
  const line = lineAt(code, start)
  return text === '{' && code.split('\n')[line - 1].trim() === '{' ? [line, line - 1] : [line]
}

function losing(kinds) {
  return (code, dice) => {
    const lost = pickAny(
      dice,
      bracketsOf(code).filter(({ text }) => kinds.includes(text)),
    )
    if (!lost) return undefined
    const lines = [...linesOfBracket(code, lost), ...linesOfBracket(code, lost.partner)]
    return { code: splice(code, lost.start, lost.end, ''), lines }
  }
}

function extraBracket(code, dice) {
  const brackets = bracketsOf(code).filter(({ text }) => !'{}'.includes(text))
  const [at, insert] = dice.pick([
    [dice.pick(brackets)].flatMap(({ start, text }) => [start, text]),
    [dice.pick(tokensOf(code)).end, dice.pick(['(', ')'])],
  ])
  return { code: splice(code, at, at, insert), lines: [lineAt(code, at)] }
}

function extraBrace(code, dice) {
  const lines = code.trimEnd().split('\n')
  const index = dice.pick(range(lines.length))
  const [indent] = /^\s*/.exec(lines[index])
  const added = dice.pick([' {', '}', `\n${indent}}`])
  lines[index] += added
  const broken = `${lines.join('\n')}\n`
  const at = lines.slice(0, index + 1).join('\n').length - 1
  // Of several like braces in a row, any may be called the extra one.
  const tokens = tokensOf(broken)
  const own = tokens.findIndex(({ start }) => start === at)
  const isInRow = (_, other) =>
    tokens
      .slice(Math.min(own, other), Math.max(own, other) + 1)
      .every(({ text }) => text === tokens[own].text)
  return { code: broken, lines: tokens.filter(isInRow).map(({ start }) => lineAt(broken, start)) }
}

function changingWord(change) {
  return (code, dice) => {
    const words = tokensOf(code).filter(({ text }) => /^[a-z]/i.test(text))
    const { start, end, text } = dice.pick(words)
    const changed = change(text, dice)
    if (!changed || changed === text) return undefined
    // A name that is made and then used once could be wrong in either place.
    const same = words.filter((word) => word.text === text)
    const isEither = same.length === 2 && madeNames(code).some(({ name }) => name === text)
    const lines = (isEither ? same : [{ start }]).map((word) => lineAt(code, word.start))
    return { code: splice(code, start, end, changed), lines }
  }
}

export const recase = (word, dice) =>
  dice.pick([word[0].toUpperCase() + word.slice(1), word.toLowerCase(), word.toUpperCase()])

export function misspell(word, dice) {
  const at = dice.pick(range(word.length))
  const [before, letter, after] = [word.slice(0, at), word[at], word.slice(at + 1)]
  return dice.pick([
    before + after,
    before + letter + letter + after,
    before + after.slice(0, 1) + letter + after.slice(1),
    before + dice.pick([...'abcdefghijklmnopqrstuvwxyz']) + after,
  ])
}

function hidingCommand(code, dice, level) {
  const made = madeNames(code)
  const { name } = pickAny(dice, made) ?? {}
  if (!name) return undefined
  const command = dice.pick(level.commands.filter((each) => code.includes(`${each}(`)))
  const lines = made.filter((each) => each.name === name).map(({ start }) => lineAt(code, start))
  return { code: code.replace(new RegExp(`\\b${name}\\b`, 'g'), command), lines }
}

/** One line changes places with the head or the `}` beside it, and may keep its old indent. */
function movingLine(code, dice) {
  const lines = code.match(/.*\n(?:\s*\{\n)?/g)
  const isPlain = (line) => line && !/[{}]/.test(line)
  const isEdge = (line, index) =>
    line && /[{}]/.test(line) && !/else/.test(line) && !/^\s*else/.test(lines[index + 1] ?? '')
  const pairs = lines.flatMap((line, from) =>
    [from - 1, from + 1]
      .filter((to) => isPlain(line) && isEdge(lines[to], to))
      .map((to) => [from, to]),
  )
  const [from, to] = pickAny(dice, pairs) ?? []
  if (from === undefined) return undefined
  const goesIn = lines[to].includes('{') === to > from
  const indent = /^\s*/.exec(lines[to])[0] + (goesIn ? (/^[ \t]+/m.exec(code)?.[0] ?? '') : '')
  const moved = dice.pick([lines[from], indent + lines[from].trimStart()])
  const broken = lines.with(from, lines[to]).with(to, moved)
  return { code: broken.join(''), lines: [broken.slice(0, to).join('').split('\n').length] }
}

/** Each gives the broken code, and the lines that count as the right one to blame. */
export const TYPOS = {
  'lost bracket': losing('()[]'),
  'lost brace': losing('{}'),
  'extra bracket': extraBracket,
  'extra brace': extraBrace,
  'wrong case': changingWord(recase),
  misspelling: changingWord(misspell),
  'hidden command': hidingCommand,
  'moved line': movingLine,
}

/** A solution with one typo of a kind, or nothing if that typo cannot be made in the one that the seed picks. */
export function typoFor(kind, seed) {
  const dice = diceFor(`${seed}`, kind)
  const level = dice.pick(WRITING_NUMBERS)
  const clean = LAYOUTS[dice.pick(Object.keys(LAYOUTS))](solution(level))
  const typo = TYPOS[kind](clean, dice, strikerLevel(level))
  return typo && { ...typo, level, clean }
}
