import type { Shape } from '../../../../games/kit/teaching'
import type { Span } from '../../../../shared/programs'
import {
  COUNTERS,
  fill,
  FIRST_COUNT,
  lineAt,
  spanOf,
  stepNumber,
  unusedName,
} from '../planned-edit'
import type { Call, CallItem, Line, PaletteItem, PlannedEdit } from '../planned-edit'
import {
  branchesFrom,
  endOfBlock,
  firstBranch,
  headsAround,
  INDENT,
  indentBelow,
  isBlank,
  isBranch,
  keywordOf,
  lineAbove,
  lineBelow,
  opensBlock,
} from './blocks'

/** A head with no question yet, or an `and` or an `or` with none after it. */
const QUESTION_GAP = /(?<=\b(?:if|elif|while|and|or) )(?=:)/g
/** The question of a head or, of several that are joined, the last. */
const QUESTION = /(?<=(?:^\s*(?:if|elif|while)| and| or) )(?!.* (?:and|or) ).*(?=:\s*$)/
const LOOP_COUNT = /(?<=^\s*for \w+ in range\()\d+(?=\))/

export function insertion(code: string, cursor: number, item: PaletteItem): PlannedEdit {
  if (item.kind === 'shape') return addShape(code, cursor, item.text)
  if (item.kind === 'number') return changeNumber(code, cursor, item.by)
  if (fitsAt(code, cursor, item)) return fill(code, { from: cursor, to: cursor }, item)
  if (item.kind === 'question') return putQuestion(code, cursor, item)
  return item.takesValue
    ? addStatement(code, cursor, item.text.slice(0, -1), '', ')')
    : addStatement(code, cursor, item.text)
}

/** A new statement goes on the cursor's line if that is blank, above it if the cursor is at its start, or else under it. */
function freshLine(
  code: string,
  cursor: number,
): { at: number; before: string; after: string; indent: string } {
  const line = lineAt(code, cursor)
  const { indent } = line
  if (isBlank(line)) return { at: line.to, before: '', after: '', indent }
  if (cursor <= line.from + indent.length && !isBranch(line))
    return { at: line.from, before: indent, after: '\n', indent }
  const below = lineBelow(code, line)
  if (below && isBlank(below) && below.indent === indentBelow(line) && opensBlock(line))
    return freshLine(code, below.to)
  return { at: line.to, before: `\n${indentBelow(line)}`, after: '', indent: indentBelow(line) }
}

/** The `sample` between `opening` and `closing` is left selected, to be kept or typed over. */
function addStatement(
  code: string,
  cursor: number,
  opening: string,
  sample = '',
  closing = '',
): PlannedEdit {
  const { at, before, after } = freshLine(code, cursor)
  const selectFrom = at + before.length + opening.length
  const edit = { from: at, to: at, insert: before + opening + sample + closing + after }
  return { edit, selectFrom, cursor: selectFrom + sample.length }
}

/** The cursor's line and the heads of the blocks that it is in, the innermost first. */
function linesAround(code: string, cursor: number): Line[] {
  const line = lineAt(code, cursor)
  return [line, ...headsAround(code, line)]
}

function addShape(code: string, cursor: number, shape: Shape): PlannedEdit {
  const add = (opening: string, sample: string, closing: string) =>
    addStatement(code, cursor, opening, sample, closing)
  const addBlock = (opening: string, sample: string, closing: string) =>
    add(opening, sample, `${closing}:\n${freshLine(code, cursor).indent}${INDENT}`)
  const around = (keyword: string) =>
    linesAround(code, cursor).filter((line) => keywordOf(line) === keyword).length
  switch (shape) {
    case 'while':
    case 'if':
      return addBlock(`${shape} `, '', '')
    case 'else':
      return addBranch(code, cursor, 'else')
    case 'else if':
      return addBranch(code, cursor, 'elif')
    case 'for':
      return addBlock(`for ${COUNTERS[around('for')] ?? 'm'} in range(`, FIRST_COUNT, ')')
    case 'for of':
      return addBlock(
        'for item in ',
        Array.from(code.slice(0, cursor).matchAll(/([\p{L}\d_]+) *= *\[/gu)).at(-1)?.[1] ?? '',
        '',
      )
    case 'function':
      return addBlock('def ', unusedName(code, 'trick'), '()')
    case 'parameter':
      return addBlock('def ', unusedName(code, 'trick'), '(n)')
    case 'return':
      return around('def') > 0
        ? add('return ', '', '')
        : { tip: '`return` goes in a function. Click inside one, or add one first.' }
    case 'let':
      return add('', unusedName(code, 'count'), ' = 0')
    case 'array':
      return add(`${unusedName(code, 'numbers')} = [`, '', ']')
    case '&&':
      return joinQuestions(code, cursor, 'and')
    case '||':
      return joinQuestions(code, cursor, 'or')
    case '++':
      return { tip: '`+= 1` adds 1 to a variable. Make one first.' }
    case 'push':
      return { tip: '`append` adds to a list. Make one first.' }
  }
}

/** Whether the cursor is in a gap that waits for a value, which this item can give. */
function fitsAt(code: string, cursor: number, { kind, text }: CallItem): boolean {
  const line = lineAt(code, cursor)
  const before = code.slice(line.from, cursor)
  if (
    kind === 'action' ||
    /\+= 1$|\.append\(/.test(text) ||
    !/^ *(?:[):]|$)/.test(code.slice(cursor, line.to))
  )
    return false
  return (
    /(?:\b(?:and|or|return|in)|[=<>]) *$/.test(before) ||
    (kind === 'own' && /(?:\(|\b(?:if|elif|while) )$/.test(before))
  )
}

function addBranch(code: string, cursor: number, keyword: 'else' | 'elif'): PlannedEdit {
  // The `if` that the cursor is in, or has just left.
  const end = code.slice(0, lineAt(code, cursor).to).trimEnd().length
  const head = linesAround(code, end).find((line) => keywordOf(line) === 'if' || isBranch(line))
  if (!head)
    return { tip: `\`${keyword}\` comes after an \`if\`. Click inside one, or add one first.` }
  const branches = branchesFrom(code, firstBranch(code, head))
  const asking = branches.filter((line) => keywordOf(line) !== 'else')
  if (keyword === 'else' && asking.length < branches.length)
    return { tip: 'This `if` already has its `else`.' }
  const { to } = endOfBlock(code, asking.at(-1) ?? head)
  const insert = `\n${head.indent}${keyword === 'else' ? 'else' : 'elif '}:\n${head.indent}${INDENT}`
  return {
    edit: { from: to, to, insert },
    cursor: to + (keyword === 'else' ? insert.length : insert.indexOf(':')),
  }
}

function find(pattern: RegExp, line: Line): Span | undefined {
  const match = pattern.exec(line.text)
  return match ? spanOf(match, line.from) : undefined
}

/**
 * A question fills or changes the one on the cursor's line. On any other line it fills the nearest
 * gap, or changes the question of the block that the cursor is in.
 */
function putQuestion(code: string, cursor: number, question: Call): PlannedEdit {
  const [own, ...outer] = linesAround(code, cursor).map((line) => find(QUESTION, line))
  const [gap] = Array.from(code.matchAll(QUESTION_GAP), (match) => spanOf(match, 0)).sort(
    (a, b) => Math.abs(a.from - cursor) - Math.abs(b.from - cursor),
  )
  // A comparison cannot be put back by clicking, so it is changed only from its own line.
  const asked = outer.find(Boolean)
  const place =
    own ?? gap ?? (asked && !/[<>=]/.test(code.slice(asked.from, asked.to)) ? asked : undefined)
  return place
    ? fill(code, place, question)
    : { tip: 'A question goes in a `while` or an `if`. Add one of those first.' }
}

/** Goes on the end of the cursor's question, or of the one that was filled in just above it. */
function joinQuestions(code: string, cursor: number, joint: 'and' | 'or'): PlannedEdit {
  const own = lineAt(code, cursor)
  const line = (isBlank(own) && lineAbove(code, own)) || own
  const last = find(QUESTION, line) ?? find(/(?<=\breturn ).*/, line)
  if (!last || last.from === last.to)
    return {
      tip: `\`${joint}\` goes between two questions. Put the first in a \`while\` or an \`if\`.`,
    }
  const insert = ` ${joint} `
  return { edit: { from: last.to, to: last.to, insert }, cursor: last.to + insert.length }
}

/** Changes the number at the cursor or on its line, or else the count of the `for` that it is in. */
function changeNumber(code: string, cursor: number, by: 1 | -1): PlannedEdit {
  const line = lineAt(code, cursor)
  const numbers = Array.from(line.text.matchAll(/\b\d+\b/g), (match) => spanOf(match, line.from))
  const isGap =
    /(?:[([,<>]|\breturn) *$/.test(code.slice(line.from, cursor)) &&
    /^[)\]:]?$/.test(code.slice(cursor, line.to).charAt(0))
  const counts = headsAround(code, line).map((head) => find(LOOP_COUNT, head))
  const place =
    numbers.find(({ from, to }) => from <= cursor && cursor <= to) ??
    (isGap ? { from: cursor, to: cursor } : numbers.at(-1)) ??
    counts.find(Boolean)
  return stepNumber(code, cursor, place, by)
}
