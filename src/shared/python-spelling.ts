// Lessons, hints and the games' messages are written with JavaScript in them. This puts that much
// JavaScript into Python, a line at a time. It is also the fix for a program in the wrong language.

/** Such as `move_right` for `moveRight`. */
export const snakeCase = (name: string): string =>
  name.replace(/(?<=[a-z\d])[A-Z]/g, (capital) => `_${capital.toLowerCase()}`)

const STRING_OR_COMMENT = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|(?:\/\/|#).*/g
/** It stands in for a string or a comment, so that no rule touches one. */
const HIDDEN = '\u{F0000}'
/** What is between round brackets, with up to three more pairs inside. */
const BRACKETED = String.raw`(?:[^()]|\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\))*`

type Rule = readonly [RegExp, string | ((...parts: string[]) => string)]

const SHAPES: readonly Rule[] = [
  [/^\} */, ''],
  [
    /^for *\( *(?:let |var )?(\w+) *= *(\w+); *\1 *(<=?) *([^;]+); *\1\+\+ *\) *\{?/,
    (_, name, first, sign, last) =>
      `for ${name} in range(${first === '0' ? '' : `${first}, `}${last}${sign === '<' ? '' : ' + 1'}): `,
  ],
  [
    new RegExp(String.raw`^for *\( *(?:let |const |var )?(\w+) of (${BRACKETED})\) *\{?`),
    'for $1 in $2: ',
  ],
  [/^else +if\b/, 'elif'],
  [
    new RegExp(String.raw`^(if|elif|while) *\((${BRACKETED})\) *(?:\{|$|(?=\w+\())(?!and\b|or\b)`),
    '$1 $2: ',
  ],
  [/^else(?: *\{| +(?=\w+\())/, 'else: '],
  [/^function +(\w+ *\(.*?\)) *\{?/, 'def $1: '],
  [/^(?:let|const|var) +/, ''],
  [/:? *\{$/, ':'],
  [/^(.*: ) +/, '$1'],
]

const SIGNS: readonly Rule[] = [
  [/ *&& */g, ' and '],
  [/ *\|\| */g, ' or '],
  [/([=!]=)=/g, '$1'],
  [/!(?!=) */g, 'not '],
  [/ *([+-])\1(?= *(?:;|$))/g, ' $1= 1'],
  [/\b(?:true|false)\b/g, (word) => (word === 'true' ? 'True' : 'False')],
  [/\b(?:null|undefined)\b/g, 'None'],
  [/\bconsole\.log\b/g, 'print'],
  [/\bpush\b/g, 'append'],
  [/\b[a-z]+[A-Z]\w*/g, snakeCase],
  [/([\w.]+)\.length\b/g, 'len($1)'],
  [/(?<=\blook\(\))(?:\.\w+)+/g, (path) => path.replace(/\.(\w+)/g, '["$1"]')],
  [new RegExp(`; *(?=${HIDDEN}?$)`, 'u'), ' '],
]

function lineInPython(line: string, rules: readonly Rule[]): string {
  const hidden: string[] = []
  let code = line.replace(STRING_OR_COMMENT, (text) => {
    hidden.push(text.replace(/^\/\//, '#'))
    return HIDDEN
  })
  for (const [pattern, change] of rules) {
    code =
      typeof change === 'string' ? code.replace(pattern, change) : code.replace(pattern, change)
  }
  return code.replaceAll(HIDDEN, () => hidden.shift() ?? '').trim()
}

/** A longer line is no lesson's, and the patterns would be slow on it. */
const MAX_LINE = 300

export function codeInPython(javascript: string): string {
  const lines = javascript.split('\n')
  const indents = lines.flatMap((line) => /^[ \t]+(?=\S)/.exec(line) ?? [])
  const isNarrow = indents.includes('  ')
  let depth = 0
  return lines
    .flatMap((line) => {
      const code = line.trim()
      if (code.length > MAX_LINE) return line
      if (code.startsWith('}')) depth = Math.max(0, depth - 1)
      // With no indents to keep, the curly brackets say what they should be.
      const own = line.slice(0, line.indexOf(code)).repeat(isNarrow ? 2 : 1)
      const indent = indents.length > 0 ? own : '    '.repeat(depth)
      if (code.endsWith('{')) depth++
      if (/^[{}];?$/.test(code)) return []
      return code && indent + lineInPython(code, [...SHAPES, ...SIGNS])
    })
    .join('\n')
}

const WORDS: readonly (readonly [RegExp, string])[] = [
  [/\b([Aa])n array\b/g, '$1 list'],
  [/\barray\b/g, 'list'],
  [/\b[Tt]rue or false\b/g, 'True or False'],
]

export function proseInPython(text: string): string {
  const parts = text.split('`').map((part, index) => {
    if (index % 2) return codeInPython(part).replace(/:$/, '')
    const worded = WORDS.reduce((words, [pattern, ours]) => words.replace(pattern, ours), part)
    return worded.replace(/\b\w+(?=\(\))/g, snakeCase)
  })
  return parts.join('`')
}
