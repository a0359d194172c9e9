import type { Span } from '../../../shared/programs'
import { quote, replacing, replacingAll, type Finding } from '../../../judge/advice/finding'

// Each of these is a syntax error in some places, and valid but wrong in others.

export function elseWithCondition(from: number): Finding {
  const span = { from, to: from + 'else'.length }
  const message = '`else` cannot ask a question. To ask another one, write `else if`.'
  return { ...span, message, fix: replacing(span, 'else if') }
}

export function earlySemicolon(from: number, keyword: string): Finding {
  const span = { from, to: from + 1 }
  const message = `This \`;\` ends the \`${keyword}\` early, so the commands after it are not part of it.`
  return { ...span, message, fix: replacing(span, '', 'Take out the `;`') }
}

export function comparingWithOneSign(from: number): Finding {
  const span = { from, to: from + 1 }
  const message = 'One `=` stores a value. To compare two values, write `===`.'
  return { ...span, message, fix: replacing(span, '===') }
}

export function signsSwapped(from: number, sign: string): Finding {
  const span = { from, to: from + 2 }
  const message = `\`=${sign}\` is the wrong way round. Write \`${sign}=\`.`
  return { ...span, message, fix: replacing(span, `${sign}=`) }
}

/** `before` is what stands before the function's name, which may be nothing. */
export function missingFunctionWord(before: Span, name: string): Finding {
  const message = `To make a function, start with the word \`function\`: ${quote(`function ${name}`)}.`
  const fix = replacing(before, 'function ', 'Add `function`')
  return { from: before.from, to: before.to + name.length, message, fix }
}

/** Such as the `do` of `while (a) do {`. `places` are all that have the same typo. */
export function needlessWord(span: Span, word: string, places = [span]): Finding {
  const message = `JavaScript needs no \`${word}\` here. The \`{\` comes straight after the round brackets.`
  return { ...span, message, fix: replacingAll(places, '', `Take out \`${word}\``) }
}
