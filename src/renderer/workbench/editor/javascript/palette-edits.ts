import type { SyntaxNode } from '@lezer/common'
import type { Shape } from '../../../../games/kit/teaching'
import { COUNTERS, fill, FIRST_COUNT, lineAt, unusedName } from '../planned-edit'
import type { Call, CallItem, PaletteItem, PlannedEdit } from '../planned-edit'
import { emptyBlock, freshLine, nodesAround, parse } from './palette-lines'
import { changeNumber, joinQuestions, loopCountAt, putQuestion } from './palette-values'

export function insertion(code: string, cursor: number, item: PaletteItem): PlannedEdit {
  if (item.kind === 'shape') return addShape(code, cursor, item.text)
  if (item.kind === 'number') return changeNumber(code, cursor, item.by)
  if (fitsAt(code, cursor, item)) return fill(code, { from: cursor, to: cursor }, item)
  if (item.kind === 'question') return putQuestion(code, cursor, item)
  const count = loopCountAt(code, cursor)
  if (count?.to === cursor && returnsValue(code, item)) return fill(code, count, item)
  return item.takesValue
    ? addStatement(code, cursor, item.text.slice(0, -1), '', ');')
    : addStatement(code, cursor, `${item.text};`)
}

function addShape(code: string, cursor: number, shape: Shape): PlannedEdit {
  const add = (opening: string, sample: string, closing: string) =>
    addStatement(code, cursor, opening, sample, closing)
  const addBlock = (opening: string, sample: string, closing: string) =>
    add(opening, sample, `${closing} ${emptyBlock(freshLine(code, cursor).indent)}`)
  switch (shape) {
    case 'while':
    case 'if':
      return addBlock(`${shape} (`, '', ')')
    case 'else':
    case 'else if':
      return addBranch(code, cursor, shape)
    case 'for': {
      const counter = COUNTERS[around(code, cursor, 'ForStatement').length] ?? 'm'
      return addBlock(`for (let ${counter} = 0; ${counter} < `, FIRST_COUNT, `; ${counter}++)`)
    }
    case 'for of':
      return addBlock('for (let item of ', lastArrayName(code.slice(0, cursor)), ')')
    case 'function':
      return addBlock('function ', unusedName(code, 'trick'), '()')
    case 'parameter':
      return addBlock('function ', unusedName(code, 'trick'), '(n)')
    case 'return':
      return around(code, cursor, 'FunctionDeclaration').length > 0
        ? add('return ', '', ';')
        : { tip: '`return` goes in a function. Click inside one, or add one first.' }
    case 'let':
      return add('let ', unusedName(code, 'count'), ' = 0;')
    case 'array':
      return add(`let ${unusedName(code, 'list')} = [`, '', '];')
    case '&&':
    case '||':
      return joinQuestions(code, cursor, shape)
    case '++':
      return { tip: '`++` adds 1 to a variable. Make one with `let` first.' }
    case 'push':
      return { tip: '`push` adds to an array. Make one first.' }
  }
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

const lastArrayName = (code: string): string =>
  Array.from(code.matchAll(/\b(?:let|const) +([\p{L}\d_$]+) *= *\[/gu)).at(-1)?.[1] ?? ''

/** The nodes of one kind that a new statement would be inside. */
const around = (code: string, cursor: number, name: string): SyntaxNode[] =>
  nodesAround(code, freshLine(code, cursor).at).filter((node) => node.name === name)

/** Whether the cursor is in a gap that waits for a value, which this item can give. */
function fitsAt(code: string, cursor: number, { kind, text }: CallItem): boolean {
  const line = lineAt(code, cursor)
  const before = code.slice(line.from, cursor)
  if (kind === 'action' || /\+\+$|\.push\(/.test(text)) return false
  if (!/^ *(?:[);]|$)/.test(code.slice(cursor, line.to))) return false
  return (
    /(?:&&|\|\||[=<>]|\breturn|\bof) *$/.test(before) || (kind === 'own' && before.endsWith('('))
  )
}

/** Whether it calls a function of the program's own that hands something back. */
function returnsValue(code: string, { text }: Call): boolean {
  return parse(code)
    .topNode.getChildren('FunctionDeclaration')
    .some((declaration) => {
      const name = declaration.getChild('VariableDefinition')
      const isCalled = name !== null && text === `${code.slice(name.from, name.to)}()`
      return isCalled && /\breturn +[^;\s]/.test(code.slice(declaration.from, declaration.to))
    })
}

function addBranch(code: string, cursor: number, shape: 'else' | 'else if'): PlannedEdit {
  let last = ifNear(code, cursor)
  if (!last)
    return { tip: `\`${shape}\` comes after an \`if\`. Click inside one, or add one first.` }
  while (last.lastChild?.name === 'IfStatement') last = last.lastChild
  const otherwise = last.getChild('else')
  if (otherwise && shape === 'else') return { tip: 'This `if` already has its `else`.' }

  const { indent } = lineAt(code, last.from)
  const at = otherwise?.prevSibling?.to ?? last.to
  const insert = ` ${shape}${shape === 'else' ? '' : ' ()'} ${emptyBlock(indent)}`
  const inside = shape === 'else' ? insert.lastIndexOf('\n') : insert.indexOf(')')
  return { edit: { from: at, to: at, insert }, cursor: at + inside }
}

/** The `if` that the cursor is in, or has just left. */
function ifNear(code: string, cursor: number): SyntaxNode | undefined {
  const end = code.slice(0, lineAt(code, cursor).to).trimEnd().length
  return nodesAround(code, end, -1).find(({ name }) => name === 'IfStatement')
}
