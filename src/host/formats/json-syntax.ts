import { fail, ok, type Result } from '../../base/result'
import type { Problem } from '../../base/schemas'
import { quoted } from '../../base/words'
import { GARBLED, SAVE_AS_UTF8 } from '../../base/text'

// `JSON.parse` is the only parser, but it has no limits, allows no comments and does not say where
// a slip is. So the text is looked over first, without building anything. The usual library for
// comments, jsonc-parser, needs more than 512 MB to pass over 32 MB of blanks.

export const JSON_LIMITS = {
  depth: 100,
  /** In one list or object. A profile has an entry for each game. */
  entries: 100_000,
  /** A profile's history has about 15 for each game. */
  values: 1_000_000,
  /** In one string, such as a run of 32 MB in a profile, and in a whole file that has comments. */
  characters: 40_000_000,
} as const

const atMost = (limit: keyof typeof JSON_LIMITS): string => JSON_LIMITS[limit].toLocaleString('en')

const LIMIT_WORDS = {
  tooDeep: `Brackets may be nested ${atMost('depth')} deep at most.`,
  tooManyEntries: `A list or an object may have ${atMost('entries')} entries at most.`,
  tooManyValues: `A file may hold ${atMost('values')} values and comments at most.`,
  tooLongText: `A text in quotes may have ${atMost('characters')} characters at most.`,
  tooLongForComments: `A file with comments or trailing commas may have ${atMost('characters')} characters at most.`,
}

const WORDS = {
  ...LIMIT_WORDS,
  notJson: 'This is not JSON. Keys and text go in straight double quotes.',
  noKey: 'A key in straight double quotes should come here.',
  noValue: 'A value should come here.',
  noColon: 'A colon should come here.',
  noComma: 'A comma is missing before this.',
  noClosing: (bracket: string) => `A closing ${bracket} is missing.`,
  afterEnd: 'Nothing should follow the closing }.',
  openComment: 'This comment has no closing */.',
  openText: 'This text has no closing quote. For a new line within text, write \\n.',
  backslash: 'A backslash in text must be doubled, as \\\\.',
  control: 'Text cannot hold a tab or another control character. For a tab, write \\t.',
  number: 'A number is written like 7, -2 or 0.5.',
  fence: 'Delete the lines of ``` that were pasted with this.',
  capitals: 'Write true, false and null in small letters.',
  repeated: (key: string) => `${quoted(key)} is given twice.`,
}

const BLANKS = /[ \t\r\n]*/y
/** A comment, or a blank that JSON lacks, such as the no-break space that comes with pasting. */
const EXTRA = /\/\/[^\r\n]*|\/\*[^]*?\*\/|[^\S \t\r\n]+/y
const NUMBER_OR_WORD = /(?:-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null)(?![\w.])/y
/** Text is matched a part at a time, since each repeat takes room on the matcher's stack. */
const PART_OF_TEXT = /(?:[ !#-[\]-\uFFFF]+|\\["\\/bfnrt]|\\u[\da-fA-F]{4}){1,1000}/y
/** UTF-32, or UTF-16 without its mark. Zeros alone are what a power cut leaves. */
const WIDE_CHARACTERS = /\0[^\0]/

export interface SyntaxFault {
  readonly offset: number
  readonly message: string
}

export const isPastLimit = ({ message }: SyntaxFault): boolean =>
  Object.values(LIMIT_WORDS).includes(message)

/** Allows comments and trailing commas. A failure is the first slip. */
export function parseJson(text: string, mayBeGarbled = false): Result<unknown, SyntaxFault> {
  try {
    return ok(JSON.parse(new JsonCheck(text, mayBeGarbled).strictText()))
  } catch (error) {
    if (!(error instanceof SlipError)) throw error
    return fail({ offset: error.offset, message: error.message })
  }
}

/** Where a value begins, in a text with no slip. A missing key has no place, so it takes its parent's. */
export function offsetOf(text: string, wanted: Problem['path']): number {
  let found = 0
  new JsonCheck(text, false, (path, offset) => {
    if (path.every((key, depth) => key === wanted[depth])) found = offset
  }).strictText()
  return found
}

class SlipError extends Error {
  constructor(
    readonly offset: number,
    message: string,
  ) {
    super(message)
  }
}

class JsonCheck {
  #at = 0
  #count = 0
  readonly #path: (string | number)[] = []
  /** The stretches that `JSON.parse` must not see. */
  readonly #extras: { from: number; to: number }[] = []

  constructor(
    private readonly text: string,
    private readonly mayBeGarbled: boolean,
    private readonly onValue?: (path: Problem['path'], offset: number) => void,
  ) {}

  strictText(): string {
    this.#value()
    if (this.#next() !== undefined) this.#unexpected(WORDS.afterEnd)
    // A comma is found to be trailing only after the comments that follow it.
    const extras = this.#extras.sort((a, b) => a.from - b.from)
    // Leaving them out makes a copy of the text.
    if (extras[0] && this.text.length > JSON_LIMITS.characters) {
      throw new SlipError(extras[0].from, WORDS.tooLongForComments)
    }
    return [...extras, undefined]
      .map((extra, index) => this.text.slice(extras[index - 1]?.to, extra?.from))
      .join('')
  }

  #value(): void {
    const first = this.#next()
    this.#countOne()
    this.onValue?.(this.#path, this.#at)
    if (first === '{') this.#object()
    else if (first === '[') this.#entries(']', (index) => index)
    else if (first === '"') this.#string()
    else if (!this.#take(NUMBER_OR_WORD)) this.#unexpected(this.#whyNoValue())
  }

  #object(): void {
    const keys = new Set<string>()
    this.#entries('}', () => {
      const from = this.#at
      if (this.#next() !== '"') this.#unexpected(this.#whyNoKey())
      const key = String(JSON.parse(this.#string()))
      // JSON would silently take the later of the two.
      if (keys.has(key)) throw new SlipError(from, WORDS.repeated(key))
      keys.add(key)
      if (this.#next() !== ':') this.#unexpected(WORDS.noColon)
      this.#at++
      return key
    })
  }

  /** `readKey` passes over whatever stands before an entry's value. */
  #entries(closing: string, readKey: (index: number) => string | number): void {
    if (this.#path.length >= JSON_LIMITS.depth) throw new SlipError(this.#at, WORDS.tooDeep)
    this.#at++
    let comma: number | undefined
    for (let index = 0; this.#next() !== closing; index++) {
      if (this.#isAt(/[\]}]|$/y)) this.#unexpected(WORDS.noClosing(closing))
      if (index > 0 && comma === undefined) this.#unexpected(this.#whyNoComma(closing))
      if (index >= JSON_LIMITS.entries) throw new SlipError(this.#at, WORDS.tooManyEntries)
      this.#path.push(readKey(index))
      this.#value()
      this.#path.pop()
      comma = this.#next() === ',' ? this.#at++ : undefined
    }
    if (comma !== undefined) this.#extras.push({ from: comma, to: comma + 1 })
    this.#at++
  }

  /** Gives the string with its quotes. */
  #string(): string {
    const from = this.#at++
    while (this.#take(PART_OF_TEXT)) {
      if (this.#at - from - 1 > JSON_LIMITS.characters) throw new SlipError(from, WORDS.tooLongText)
    }
    const stop = this.text[this.#at]
    const string = this.text.slice(from, this.#at + 1)
    if (this.#isAt(/[\r\n]|\\?$/y)) throw new SlipError(from, WORDS.openText)
    const garbled = this.mayBeGarbled ? string.indexOf(GARBLED) : -1
    if (garbled >= 0) throw new SlipError(from + garbled, SAVE_AS_UTF8)
    if (stop !== '"') throw new SlipError(this.#at, stop === '\\' ? WORDS.backslash : WORDS.control)
    this.#at++
    return string
  }

  /** Passes over blanks and comments, and gives the character after them. */
  #next(): string | undefined {
    for (;;) {
      this.#take(BLANKS)
      const from = this.#at
      if (!this.#take(EXTRA)) return this.text[from]
      this.#countOne()
      this.#extras.push({ from, to: this.#at })
    }
  }

  #countOne(): void {
    if (++this.#count > JSON_LIMITS.values) throw new SlipError(this.#at, WORDS.tooManyValues)
  }

  /** A digit here follows a decimal comma. */
  #whyNoKey(): string {
    if (this.#isAt(/(?<=\d,)\d/y)) return WORDS.number
    return this.#isAt(/[,:[{]/y) ? WORDS.noKey : WORDS.notJson
  }

  #whyNoValue(): string {
    if (this.#isAt(/[,:\]}]|$/y)) return WORDS.noValue
    if (this.#isAt(/[-+.\d]|NaN|Infinity/y)) return WORDS.number
    if (this.#isAt(/```/y)) return WORDS.fence
    return this.#isAt(/(?:true|false|null)\b/iy) ? WORDS.capitals : WORDS.notJson
  }

  /** A list that was left open runs on to the next key's colon. */
  #whyNoComma(closing: string): string {
    return closing === ']' && this.#isAt(/:/y) ? WORDS.noClosing(closing) : WORDS.noComma
  }

  /** Two causes go before whatever was expected here. */
  #unexpected(expected: string): never {
    const found = this.text[this.#at]
    const isGarbled = found === GARBLED || WIDE_CHARACTERS.test(this.text.slice(0, 4))
    const message = this.#isAt(/\/\*/y) ? WORDS.openComment : expected
    throw new SlipError(this.#at, isGarbled ? SAVE_AS_UTF8 : message)
  }

  #isAt(pattern: RegExp): boolean {
    pattern.lastIndex = this.#at
    return pattern.test(this.text)
  }

  #take(pattern: RegExp): boolean {
    const isThere = this.#isAt(pattern)
    if (isThere) this.#at = pattern.lastIndex
    return isThere
  }
}
