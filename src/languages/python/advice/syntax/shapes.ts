import {
  editing,
  inserting,
  insertion,
  quote,
  removal,
  replacing,
  sure,
  type Finding,
} from '../../../../judge/advice/finding'
import { misspelling, nearestNames } from '../../../kit/spelling'
import { HEADS, type Diagnosis } from './failure'

// The head of a loop, an `if` or a function, and the other mistakes within one line.

const KEYWORDS = [
  'while',
  'if',
  'elif',
  'else',
  'for',
  'def',
  'return',
  'in',
  'not',
  'and',
  'or',
  'import',
  'global',
]
const RESERVED =
  /^(pass|class|def|for|from|global|if|import|in|is|not|or|and|try|with|while|lambda|return|break|continue|del|else)$/

const SWAPPED = new Map([
  ['=>', '>='],
  ['=<', '<='],
])

export const missingColon: Diagnosis = ({ words, lines, index, reason }) => {
  const [first, last] = [words[0], words.at(-1)]
  if (!first || !last || !HEADS.includes(first.text) || last.text === ':') return undefined
  if (first.text === 'else' && words.length > 2) return undefined
  const hasBlock = (lines[index + 1]?.indent.length ?? 0) > (lines[index]?.indent.length ?? 0)
  if (words.some(({ text }) => text === ':') || (!hasBlock && reason !== "expected ':'"))
    return undefined
  const message = `A line that starts with \`${first.text}\` must end with a colon, \`:\`.`
  const before = words.at(-2)
  const fix =
    /^(;|\.|then|do)$/i.test(last.text) && before
      ? replacing({ from: before.to, to: last.to }, ':')
      : inserting(last.to, ':', 'Add `:`')
  return { ...last, message, fix, certainty: reason === "expected ':'" ? 'sure' : 'likely' }
}

export const comparingWithOneSign: Diagnosis = ({ words }) => {
  if (!/^(if|elif|while|return)$/.test(words[0]?.text ?? '')) return undefined
  const colon = words.find(({ text }) => text === ':')?.from ?? Infinity
  const signs = words.filter(({ text, from }) => text === '=' && from < colon)
  const [first] = signs
  const edits = signs.map(({ to }) => insertion(to, '='))
  return (
    first &&
    sure({
      ...first,
      message: 'One `=` stores a value. To compare two values, write `==`.',
      fix: editing('Change it to `==`', edits),
    })
  )
}

export const swappedSigns: Diagnosis = ({ words }) =>
  words.flatMap((word) => {
    const ours = SWAPPED.get(word.text)
    return ours
      ? sure({
          ...word,
          message: `\`${word.text}\` is the wrong way round. Write \`${ours}\`.`,
          fix: replacing(word, ours),
        })
      : []
  })

/** A line that is wrong as a whole: how it looks, what to say, and what it should be. */
const WRONG_LINES: readonly (readonly [RegExp, string, string?])[] = [
  [/^(while|if|elif)(?: +not)? *:/, 'This `$1` needs a question before its `:`.'],
  [/^.*\b(and|or) *:/, '`$1` needs a question on each side.'],
  [/^for +\w+ +in *:/, 'This `for` needs a list or a `range` to go through, before its `:`.'],
  [/^def *\(.*/, 'A function needs a name, between `def` and its round brackets.'],
  [
    /^else +([^:\s].*:)/,
    '`else` cannot ask a question. To ask another one, write `elif`.',
    'elif $1',
  ],
  [
    /^(?:for|repeat|loop) *\(?(\w+)\)?(?: +times)? *:?$/,
    'To repeat a number of times, write `for i in range($1):`.',
    'for i in range($1):',
  ],
  [
    /^for +(range\(.*\)) *:/,
    'A `for` needs a name for its counter: `for i in $1:`.',
    'for i in $1:',
  ],
  [
    /^for +(\w+) +(?:of +|= *)?(range\b.*|\w+(?:\(\))?) *:/,
    'A `for` needs `in` after its name: `for $1 in $2:`.',
    'for $1 in $2:',
  ],
  [
    /^(for +\w+ +in +range) +(\w+) *:/,
    '`range` takes its number between round brackets.',
    '$1($2):',
  ],
  [/^def +(\w+) *:/, 'A function’s name needs round brackets after it: `def $1():`.', 'def $1():'],
  [
    /^def +(\w+) +(\w+)(?= *\()/,
    'A name is one word. Join its parts with `_`: `$1_$2`.',
    'def $1_$2',
  ],
  [
    /^(?!(?:while|if|elif|not)\b)(\w+\(.*\)) *:$/,
    'To make a function, start with the word `def`.',
    'def $1:',
  ],
  [/^(\w+\(.*\)) *[:.,]$/, 'A command ends with its `)`, and needs nothing after it.', '$1'],
  [/^print +([^(\s].*)/, '`print` takes what it shows between round brackets.', 'print($1)'],
  [
    /^(?:int|float|string|bool) +(\w+ *=)/,
    'Python needs no type before the name of a variable.',
    '$1',
  ],
  [
    /^(?:end ?(?:if|while|for)|\})$/i,
    'Python needs nothing to end a block. It ends where the indent ends.',
    '',
  ],
]

export const wrongLine: Diagnosis = ({ line, words }) => {
  const from = line.from + line.indent.length
  const code = line.code.slice(0, (words.at(-1)?.to ?? line.to) - from)
  return WRONG_LINES.flatMap(([pattern, message, ours]): Finding | [] => {
    const match = pattern.exec(code)
    if (!match) return []
    const fill = (text: string) =>
      text.replace(/\$(\d)/g, (_, group: string) => match[Number(group)] ?? '')
    const span = { from, to: from + match[0].length }
    const fix =
      ours === undefined ? undefined : replacing(span, fill(ours), ours ? undefined : 'Take it out')
    return { ...span, message: fill(message), fix }
  })
}

export const misspeltKeyword: Diagnosis = ({ words, tokens, lines, index }) => {
  // `esle:` is a line that Python can begin to read, so it complains of the next one.
  const above = tokens.find(({ from }) => from >= (lines[index - 1]?.from ?? Infinity))
  return [...words, ...(above ? [above] : [])]
    .filter((word) => /^[a-z]+$/i.test(word.text) && !KEYWORDS.includes(word.text))
    .flatMap((word) => {
      const meanings = nearestNames(word.text, KEYWORDS)
      // A short name is near to many keywords, so only a head begins a line, and only the others follow.
      const begins = word === words[0] || word === above
      return meanings
        .filter((meant) => begins !== /^(in|not|and|or)$/.test(meant))
        .map((meant): Finding => ({
          ...misspelling('Python', word, meant),
          certainty: begins && word !== above ? 'likely' : 'guess',
        }))
    })
}

/** Such as `move right()`, `wait() wait()` and `[4 7]`. */
export const runTogether: Diagnosis = ({ text, words, line, commands }) =>
  words.slice(1).flatMap((next, index): Finding | Finding[] => {
    const last = words[index]
    const isValue = (word: string) => /^[\p{L}\p{N}_"']/u.test(word) && !KEYWORDS.includes(word)
    if (!last || !isValue(next.text) || !(isValue(last.text) || last.text === ')')) return []
    const gap = { from: last.to, to: next.from }
    const joined = `${last.text}_${next.text}`.toLowerCase()
    const span = { from: last.from, to: next.to }
    if (commands.includes(joined)) {
      return sure({
        ...span,
        message: `A command is one word, with \`_\` and no space: \`${joined}\`.`,
        fix: replacing(span, joined),
      })
    }
    const before = text.slice(line.from, next.from)
    if (before.split(/[([]/).length > before.split(/[)\]]/).length) {
      return {
        ...next,
        message: 'Values need a comma between them.',
        fix: replacing(gap, ', ', 'Add a comma'),
      }
    }
    if (last.text !== ')') return []
    return HEADS.includes(words[0]?.text ?? '')
      ? ['and', 'or'].map((joint) => ({
          ...next,
          message: 'Two questions need `and` or `or` between them.',
          probe: [insertion(last.to, ` ${joint}`)],
        }))
      : {
          ...next,
          message: 'Each command goes on a line of its own.',
          fix: replacing(gap, `\n${line.indent}`, 'Start a new line'),
        }
  })

export const reservedName: Diagnosis = ({ words }) => {
  const name = words.find(
    (word, index) =>
      RESERVED.test(word.text) &&
      (words[index - 1]?.text === 'def' ||
        (index === 0 &&
          /^[=(]$/.test(words[1]?.text ?? '') &&
          (word.text === 'pass' || words[1]?.text === '='))),
  )
  return (
    name && {
      ...name,
      message: `${quote(name.text)} is one of Python’s own words, so it cannot be the name of anything else.`,
    }
  )
}

/** With nothing better to go on, the sign that Python stopped at may simply be one too many. */
export const extraSign: Diagnosis = ({ words, at }) => {
  const sign = words.find(({ to, text }) => to > at && /^[^\p{L}\p{N}_"']/u.test(text))
  return (
    sign && {
      ...sign,
      message: `This ${quote(sign.text)} does not belong here.`,
      fix: editing('Take it out', [removal(sign)]),
      certainty: 'guess',
    }
  )
}
