import type { SyntaxNode } from '@lezer/common'
import type { Shape } from '../../../games/kit/teaching'
import type { Edit, Span } from '../../../shared/programs'
import { emptyBlock, freshLine, lineAt, parse } from './palette-lines'

/** For loops inside one another. */
const COUNTERS = ['i', 'j', 'k']

/** An `own` item is one that the program has made, such as a call of its function. */
export type PaletteItem =
  | {
      readonly kind: 'action' | 'question' | 'own'
      readonly text: string
      readonly takesValue?: boolean
    }
  | { readonly kind: 'shape'; readonly text: Shape }

/** An edit and where it leaves the cursor, or a tip that says why there is none. */
export type Insertion = { readonly edit: Edit; readonly cursor: number } | { readonly tip: string }

/** What a click on the palette does. Each click leaves the cursor where the next belongs. */
export function insertion(code: string, cursor: number, item: PaletteItem): Insertion {
  if (item.kind === 'shape') return addShape(code, cursor, item.text)
  const gap = { from: cursor, to: cursor }
  if (fitsAt(code, cursor, item)) return fill(code, gap, item)
  if (item.kind === 'question') return fillCondition(code, cursor, item)
  return item.takesValue
    ? addStatement(code, cursor, item.text.slice(0, -1), ');')
    : addStatement(code, cursor, `${item.text};`)
}

type Call = Exclude<PaletteItem, { kind: 'shape' }>

function addShape(code: string, cursor: number, shape: Shape): Insertion {
  const add = (opening: string, closing: string) => addStatement(code, cursor, opening, closing)
  const addBlock = (opening: string, closing: string) =>
    add(opening, `${closing} ${emptyBlock(freshLine(code, cursor).indent)}`)
  switch (shape) {
    case 'while':
    case 'if':
      return addBlock(`${shape} (`, ')')
    case 'else':
    case 'else if':
      return addBranch(code, cursor, shape)
    case 'for': {
      const counter = COUNTERS[around(code, cursor, 'ForStatement').length] ?? 'm'
      return addBlock(`for (let ${counter} = 0; ${counter} < `, `; ${counter}++)`)
    }
    case 'for of':
      return addBlock('for (let item of ', ')')
    case 'function':
      return addBlock('function ', '()')
    case 'parameter':
      return addBlock('function ', '(n)')
    case 'return':
      return around(code, cursor, 'FunctionDeclaration').length > 0
        ? add('return ', ';')
        : { tip: '`return` goes in a function. Click inside one, or add one first.' }
    case 'let':
      return add('let ', ' = 0;')
    case 'array':
      return add(`let ${unusedName(code, 'list')} = [`, '];')
    case '&&':
    case '||':
      return join(code, cursor, shape)
    case '++':
      return { tip: '`++` adds 1 to a variable. Make one with `let` first, and type its name.' }
    case 'push':
      return { tip: '`push` adds to an array. Make one first.' }
  }
}

/** The cursor is left between `opening` and `closing`. */
function addStatement(code: string, cursor: number, opening: string, closing = ''): Insertion {
  const { span, before } = freshLine(code, cursor)
  const start = before + opening
  return { edit: { ...span, insert: start + closing }, cursor: span.from + start.length }
}

function unusedName(code: string, name: string): string {
  const taken = new Set(code.match(/\w+/g))
  let count = 1
  while (taken.has(count === 1 ? name : `${name}${count}`)) count++
  return count === 1 ? name : `${name}${count}`
}

/** The nodes of one kind that a new statement would be inside. */
function around(code: string, cursor: number, name: string): SyntaxNode[] {
  const found: SyntaxNode[] = []
  let node: SyntaxNode | null = parse(code).resolveInner(freshLine(code, cursor).span.from, 0)
  for (; node; node = node.parent) if (node.name === name) found.push(node)
  return found
}

/** Moves down a line, which from a block's last line is the way out of it. */
export function nextLine(code: string, cursor: number): Insertion {
  const line = lineAt(code, cursor)
  if (line.to === code.length && !line.text.trim()) return stayAt(line.to)
  const below = line.to < code.length ? lineAt(code, line.to + 1) : undefined
  if (below && below.text.trim() !== '}') return stayAt(below.to)

  const last = below ?? line
  const after = last.to < code.length ? lineAt(code, last.to + 1) : undefined
  if (after && !after.text.trim()) return stayAt(after.to)
  const insert = `\n${last.indent}`
  return { edit: { from: last.to, to: last.to, insert }, cursor: last.to + insert.length }
}

const stayAt = (cursor: number): Insertion => ({
  edit: { from: cursor, to: cursor, insert: '' },
  cursor,
})

/** Removes the cursor's line. One that opens or closes a block takes the whole shape with it. */
export function deleteLine(code: string, cursor: number): Insertion {
  const line = lineAt(code, cursor)
  const brace =
    line.text.search(/\{\s*$/) >= 0 ? line.text.lastIndexOf('{') : line.text.indexOf('}')
  const block = brace < 0 ? null : parse(code).resolveInner(line.from + brace, 1).parent
  const shape = block?.name === 'Block' ? block.parent : null
  const branch =
    shape && [block?.prevSibling, shape.prevSibling].find((node) => node?.name === 'else')
  if (shape && branch) {
    const from = branch.prevSibling?.to ?? branch.from
    return { edit: { from, to: shape.to, insert: '' }, cursor: from }
  }
  const from = lineAt(code, shape?.from ?? cursor).from
  const to = lineAt(code, shape?.to ?? cursor).to
  const span = from > 0 ? { from: from - 1, to } : { from, to: Math.min(to + 1, code.length) }
  return { edit: { ...span, insert: '' }, cursor: span.from }
}

/** Whether the cursor is in a gap that waits for a value, which this item can give. */
function fitsAt(code: string, cursor: number, { kind, text }: Call): boolean {
  const line = lineAt(code, cursor)
  const before = code.slice(line.from, cursor)
  if (kind === 'action' || /\+\+$|\.push\(/.test(text)) return false
  if (!/^ *(?:[);]|$)/.test(code.slice(cursor, line.to))) return false
  return (
    /(?:&&|\|\||[=<>]|\breturn|\bof) *$/.test(before) || (kind === 'own' && before.endsWith('('))
  )
}

/** The cursor goes on to the call's own brackets, or else to the block that the line opens. */
function fill(code: string, { from, to }: Span, { text, takesValue }: Call): Insertion {
  const edit = { from, to, insert: text }
  if (takesValue) return { edit, cursor: from + text.length - 1 }
  const header = lineAt(code, from)
  const body = lineAt(code, header.to + 1)
  const next = header.to < code.length && !body.text.trim() ? body.to : header.to
  return { edit, cursor: next + text.length - (to - from) }
}

const CONDITION = /(?<=\b(?:if|while) ?\().*(?=\) *\{\s*$)/

/** Fills the nearest empty condition. With none, changes the one on the cursor's line. */
function fillCondition(code: string, cursor: number, question: Call): Insertion {
  const [empty] = Array.from(code.matchAll(/(?<=\b(?:if|while) ?\() *(?=\))/g)).sort(
    (a, b) => Math.abs(a.index - cursor) - Math.abs(b.index - cursor),
  )
  const line = lineAt(code, cursor)
  const match = empty ?? CONDITION.exec(line.text)
  if (!match) return { tip: 'A question goes in a `while` or an `if`. Add one of those first.' }
  const from = match.index + (empty ? 0 : line.from)
  return fill(code, { from, to: from + match[0].length }, question)
}

/** Goes on the end of the cursor's question, or of the one that was filled in just above it. */
function join(code: string, cursor: number, operator: '&&' | '||'): Insertion {
  const own = lineAt(code, cursor)
  const line = own.text.trim() || own.from === 0 ? own : lineAt(code, own.from - 1)
  const match = CONDITION.exec(line.text) ?? /(?<=\breturn ).*(?=;)/.exec(line.text)
  if (!match || /(?:^|&&|\|\|) *$/.test(match[0])) {
    return {
      tip: `\`${operator}\` goes between two questions. Put the first in a \`while\` or an \`if\`.`,
    }
  }
  const end = line.from + match.index + match[0].length
  const insert = ` ${operator} `
  return { edit: { from: end, to: end, insert }, cursor: end + insert.length }
}

function addBranch(code: string, cursor: number, shape: 'else' | 'else if'): Insertion {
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
function ifNear(code: string, cursor: number): SyntaxNode | null {
  const end = code.slice(0, lineAt(code, cursor).to).trimEnd().length
  let node: SyntaxNode | null = parse(code).resolveInner(end, -1)
  while (node && node.name !== 'IfStatement') node = node.parent
  return node
}
