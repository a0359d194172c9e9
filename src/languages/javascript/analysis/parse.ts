import { parse, tokenizer, type Options, type Program } from 'acorn'
import { fail, ok, type Result } from '../../../base/result'
import type { Span } from '../../../shared/programs'
import { spanOf } from '../../../judge/advice/finding'

/** A program runs as the body of an async function. */
const OPTIONS: Options = {
  ecmaVersion: 2025,
  allowAwaitOutsideFunction: true,
  allowReturnOutsideFunction: true,
  ranges: true,
}

export interface ParseFailure {
  readonly at: number
  /** In the parser's words. */
  readonly reason: string
}

export interface Token extends Span {
  readonly text: string
}

export const isOpener = ({ text }: Token): boolean => ['(', '[', '{', '${'].includes(text)
export const isCloser = ({ text }: Token): boolean => [')', ']', '}'].includes(text)

const NO_STACK = 'Not enough stack space'
export const ranOutOfStack = ({ reason }: ParseFailure): boolean => reason.startsWith(NO_STACK)

export function parseProgram(
  text: string,
  listeners?: Partial<Options>,
): Result<Program, ParseFailure> {
  try {
    return ok(parse(text, { ...OPTIONS, ...listeners }))
  } catch (error) {
    // Acorn words an overflow as a syntax error, except in the first token.
    if (error instanceof RangeError) return fail({ at: 0, reason: NO_STACK })
    if (!(error instanceof SyntaxError && 'pos' in error)) throw error
    return fail({ at: Number(error.pos), reason: error.message.replace(/ \(\d+:\d+\)$/, '') })
  }
}

/** Each string, pattern and piece of a template, from its opening mark to its closing one. */
export function literalsOf(text: string): Span[] | undefined {
  const spans: Span[] = []
  const parsed = parseProgram(text, {
    onToken({ type: { label }, start, end }) {
      if (label === 'string' || label === 'regexp') spans.push({ from: start, to: end - 1 })
      if (/template$/i.test(label)) spans.push({ from: start - 1, to: end })
    },
  })
  return parsed.ok ? spans : undefined
}

/** As many tokens as can be read. The text inside a template is left out. */
export function tokensOf(text: string): Token[] {
  const tokens: Token[] = []
  try {
    for (const token of tokenizer(text, OPTIONS)) {
      if (token.type.label === 'template') continue
      tokens.push({ ...spanOf(token), text: text.slice(token.start, token.end) })
    }
  } catch (error) {
    // A pattern with thousands of groups inside one another overflows the stack.
    if (!(error instanceof SyntaxError || error instanceof RangeError)) throw error
  }
  return tokens
}
