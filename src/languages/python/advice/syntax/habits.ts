import { editing, quote, replacing, replacingAll, sure } from '../../../../judge/advice/finding'
import { codeInPython } from '../../../../shared/python-spelling'
import type { Diagnosis } from './failure'

// What another language would take, but Python does not.

const LEAD = 'That is how JavaScript says it, but this is Python.'

const SIGNS = new Map([
  ['&&', 'and'],
  ['||', 'or'],
  ['!', 'not'],
  ['===', '=='],
  ['!==', '!='],
  ['<>', '!='],
  ['++', '+= 1'],
  ['--', '-= 1'],
  ['function', 'def'],
])

/** Curly brackets round a block come with other habits, so the fix puts all of the program into Python. */
export const curlyBrackets: Diagnosis = ({ text, lines, index }) => {
  const isBraced = ({ code }: { code: string }) =>
    /^(?:\}\s*)?(?:while|if|elif|else|for|def|function)\b.*\{\s*(?:(?:#|\/\/).*)?$/.test(code) ||
    /^\{\s*$/.test(code)
  const line = lines.slice(0, index + 2).find(isBraced)
  if (!line) return undefined
  const from = line.from + line.indent.length + line.code.lastIndexOf('{')
  const message =
    'Python has no curly brackets round a block. End this line with `:`, and indent the commands under it.'
  return sure({
    from,
    to: from + 1,
    message,
    fix: replacing({ from: 0, to: text.length }, codeInPython(text), 'Change it to Python'),
  })
}

export const elseIf: Diagnosis = ({ text, line }) => {
  const found = Array.from(
    text.matchAll(/(?<=^[ \t]*)(?:else +if|elseif|elsif)\b/gim),
    ({ 0: words, index }) => ({ from: index, to: index + words.length }),
  )
  const here = found.find(({ from }) => from >= line.from && from < line.to)
  return (
    here &&
    sure({
      ...here,
      message: `In Python, ${quote(text.slice(here.from, here.to))} is one short word: \`elif\`.`,
      fix: replacingAll(found, 'elif'),
    })
  )
}

export const foreignSign: Diagnosis = ({ text, tokens, words, at }) => {
  const sign =
    words.find((word) => SIGNS.has(word.text) && word.to >= at - 1) ??
    words.find((word) => SIGNS.has(word.text))
  if (!sign) return undefined
  // Whoever writes one of these writes the others.
  const edits = tokens.flatMap(({ from, to, text: written }) => {
    const ours = SIGNS.get(written)
    const isStep = written === '++' || written === '--'
    if (!ours || (isStep && !/^[ ;]*(\n|$)/.test(text.slice(to, to + 20)))) return []
    const before = /[\w)]/.test(text.charAt(from - 1)) && ours !== '==' ? ' ' : ''
    const after = /^\w+$/.test(ours) && /\S/.test(text.charAt(to)) ? ' ' : ''
    return { from, to, insert: before + ours + after }
  })
  const ours = SIGNS.get(sign.text) ?? ''
  const message = `Python has no ${quote(sign.text)}. Write \`${ours}\` instead.`
  return sure({
    from: sign.from,
    to: sign.to,
    message,
    fix: editing(`Change it to \`${ours}\``, edits),
  })
}

/** Such as `let steps = 0`, `// a comment` and `for (let i = 0; i < 3; i++)`. */
export const foreignLine: Diagnosis = ({ line, words, at }) => {
  const span = { from: line.from + line.indent.length, to: line.to }
  const slashes =
    words.find(({ text, from }) => text === '//' && from <= at + 1) ??
    words.find(({ text }) => text === '//')
  if (slashes)
    return {
      ...slashes,
      message: `${LEAD} A comment starts with \`#\`.`,
      fix: replacing(slashes, '#'),
    }
  if (!/^(?:(?:let|var|const) +\w|for *\(.*(?:;| of ))/.test(line.code)) return undefined
  const ours = codeInPython(line.code.replace(/:\s*$/, ''))
  return sure({ ...span, message: `${LEAD} Write ${quote(ours)}.`, fix: replacing(span, ours) })
}
