import {
  endOfIndented,
  indentAt,
  lineAround,
  quote,
  replacing,
  shorten,
  sure,
  type Finding,
} from '../../../../judge/advice/finding'
import type { Diagnosis } from './diagnosis'

/** Python's words, as JavaScript has them. */
const PYTHON_WORDS = new Map([
  ['not', '!'],
  ['and', '&&'],
  ['or', '||'],
  ['True', 'true'],
  ['False', 'false'],
  ['None', 'null'],
  ['print', 'console.log'],
  ['elif', 'else if'],
])

const HEADER = /^(while|if|elif|else|for|def)\b(.*):$/
const LEAD = 'That is how Python says it, but this is JavaScript.'

export const python: Diagnosis = ({ text, at, token, before: [last] }) => {
  const word = [token, last].find((near) => /^(not|and|or)$/.test(near?.text ?? ''))
  const finding = pythonLine(text, at) ?? (word && pythonWord(word.text, word.from))
  return finding && sure(finding)
}

/** A line of Python, with its form in JavaScript. */
function pythonLine(text: string, offset: number): Finding | undefined {
  const { from: start, to } = lineAround(text, offset)
  const indent = indentAt(text, offset)
  const from = start + indent.length
  // The parser stops either at a # or just after it.
  const sign = [offset, offset - 1].find((at) => text[at] === '#')
  if (sign !== undefined) {
    const hash = { from: sign, to: sign + 1 }
    return { ...hash, message: `${LEAD} A comment starts with \`//\`.`, fix: replacing(hash, '//') }
  }
  const [, keyword, rest = ''] = HEADER.exec(text.slice(from, to).trimEnd()) ?? []
  if (!keyword) return undefined
  const header = translateHeader(keyword, rest.trim())
  const end = endOfIndented(text, offset)
  const edits = [
    { from, to, insert: `${header} {` },
    { from: end, to: end, insert: `\n${indent}}` },
  ]
  const message = `${LEAD} Write \`${shorten(header, 80)} { … }\`, with the commands between the curly brackets.`
  return { from, to, message, fix: { label: 'Change it to JavaScript', edits } }
}

export function pythonWord(word: string, from: number): Finding | undefined {
  const ours = PYTHON_WORDS.get(word)
  const span = { from, to: from + word.length }
  if (!ours) return undefined
  return {
    ...span,
    message: `${LEAD} For ${quote(word)}, write \`${ours}\`.`,
    fix: replacing(span, ours),
  }
}

function translateHeader(keyword: string, rest: string): string {
  if (keyword === 'else' && !rest) return keyword
  if (keyword === 'def') return `function ${rest}`
  if (keyword === 'for') {
    const [, name = 'item', items = 'list'] = /^(\w+) in (.+)$/.exec(rest) ?? []
    const [, first = '0', last] = /^range\((?:(\w+), *)?(\w+)\)$/.exec(items) ?? []
    return last
      ? `for (let ${name} = ${first}; ${name} < ${last}; ${name}++)`
      : `for (const ${name} of ${items})`
  }
  const condition = rest
    .replace(/^if\b\s*/, '')
    .replace(/\w+/g, (word) => PYTHON_WORDS.get(word) ?? word)
    .replaceAll('! ', '!')
  return `${keyword.startsWith('el') ? 'else if' : keyword} (${condition})`
}
