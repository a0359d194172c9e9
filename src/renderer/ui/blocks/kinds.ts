import type { CommandInfo } from '../../../games/kit/course'
import { commandWords } from '../../../shared/block-spelling'

/** White words on each have a contrast of over 4.5 to 1. */
export const COLOURS = {
  start: '#8a6100',
  action: '#1f63c6',
  question: '#b45309',
  loop: '#7a3ec2',
  choice: '#0b7568',
  variable: '#b8306d',
  function: '#2e7d32',
  value: '#566480',
} as const
export type Family = keyof typeof COLOURS

/** What the learner may type in a field, or the pairs of words and values that they pick from. */
export type Field =
  | 'label'
  | 'name'
  | 'names'
  | 'key'
  | 'number'
  | 'text'
  | 'items'
  | readonly (readonly [words: string, value: string])[]

export interface KindInfo {
  /** Its words, with `[]` for a field, `()` for a value, `<>` for a question and `{}` for blocks. */
  readonly layout: string
  readonly role: 'top' | 'statement' | 'value' | 'question'
  readonly family: Family
  readonly help: string
  readonly fields?: readonly Field[]
}

export const DIRECTIONS = ['up', 'down', 'left', 'right']

/** Each pair is words and a value. A single word is both. */
const options = (...pairs: string[]): Field =>
  pairs.map((pair) => {
    const [words = '', value = words] = pair.split(':')
    return [words, value]
  })

function kind(
  role: KindInfo['role'],
  family: Family,
  layout: string,
  help: string,
  ...fields: Field[]
): KindInfo {
  return { role, family, layout, help, fields }
}

// prettier-ignore
export const KINDS = {
  start: kind('top', 'start', 'when I press Run', 'The blocks that are joined to this one run, from the top.'),
  function: kind('top', 'function', 'define []', 'Makes a block of your own, from those joined under it.', 'name'),
  functionWith: kind('top', 'function', 'define [] with []', 'Makes a block of your own that is given values. Put commas between their names.', 'name', 'names'),

  call: kind('statement', 'function', '[]', 'Does the blocks of your function.', 'label'),
  while: kind('statement', 'loop', 'while <> {}', 'Repeats its blocks for as long as its question is true.'),
  repeat: kind('statement', 'loop', 'repeat () times {}', 'Repeats its blocks a number of times.'),
  count: kind('statement', 'loop', 'count [] from () [] () {}', 'Repeats its blocks once for each number.', 'name', options('to:<=', 'to just under:<', 'down to:>=', 'down to just over:>')),
  forEach: kind('statement', 'loop', 'for each [] in () {}', 'Repeats its blocks for each item of a list.', 'name'),
  if: kind('statement', 'choice', 'if <> {}', 'Does its blocks once, and only if its question is true.'),
  elseIf: kind('statement', 'choice', 'else if <> {}', 'Goes under an if. When that was false, it asks another question.'),
  else: kind('statement', 'choice', 'else {}', 'Goes under an if. When that was false, it does its blocks instead.'),
  set: kind('statement', 'variable', 'set [] to ()', 'Makes a variable, or gives it a new value.', 'name'),
  change: kind('statement', 'variable', 'change [] by ()', 'Adds a number to a variable.', 'name'),
  push: kind('statement', 'variable', 'add () to []', 'Adds a value to the end of a list.', 'name'),
  return: kind('statement', 'function', 'return ()', 'Ends your function, and hands back a value.'),
  print: kind('statement', 'value', 'print ()', 'Shows a value under the blocks. It costs no star.'),

  answer: kind('value', 'function', '[]', 'What your function returns.', 'label'),
  get: kind('value', 'variable', '[]', 'The value of this variable.', 'label'),
  number: kind('value', 'value', '[]', 'A number.', 'number'),
  text: kind('value', 'value', '“ [] ”', 'Some text.', 'text'),
  direction: kind('value', 'value', '[]', 'A direction.', options(...DIRECTIONS)),
  arithmetic: kind('value', 'value', '() [] ()', 'Works out a number.', options('+', '−:-', '×:*', '÷:/', 'remainder by:%')),
  random: kind('value', 'value', 'random below ()', 'A whole number from 0 to just under this one.'),
  list: kind('value', 'variable', 'list []', 'A list of numbers or words, with commas between them.', 'items'),
  item: kind('value', 'variable', 'item () of ()', 'One item of a list. The first is item 0.'),
  length: kind('value', 'variable', 'length of ()', 'How many items a list has.'),
  part: kind('value', 'variable', '[] of ()', 'One part of what can be seen, such as health.', 'key'),

  truth: kind('question', 'choice', '[]', 'True or false.', options('true', 'false')),
  not: kind('question', 'choice', 'not <>', 'Turns the answer round.'),
  logic: kind('question', 'choice', '<> [] <>', '“And” is true only if both are. “Or” is true if either is.', options('and:&&', 'or:||')),
  compare: kind('question', 'choice', '() [] ()', 'Compares two values.', options('=:===', '≠:!==', '<', '≤:<=', '>', '≥:>=')),
} as const satisfies Record<string, KindInfo>
export type Kind = keyof typeof KINDS

/** As much of a block as decides how it looks. */
export interface BlockHead {
  readonly kind: Kind
  /** What is typed or chosen in it, in the order of its layout. */
  readonly fields: readonly string[]
  readonly values: readonly unknown[]
}

export const isCall = ({ kind }: Pick<BlockHead, 'kind'>): boolean =>
  kind === 'call' || kind === 'answer'

const ARROWS: Readonly<Record<string, string>> = {
  moveRight: ' →',
  moveLeft: ' ←',
  moveUp: ' ↑',
  moveDown: ' ↓',
}

/** How a block looks. A call has a space for each value, and a game's command has its own words. */
export function lookOf(block: BlockHead, commands: readonly CommandInfo[]): KindInfo {
  const usual = KINDS[block.kind]
  if (!isCall(block)) return usual
  const spaces = ' ()'.repeat(block.values.length)
  const command = commands.find(({ name }) => name === block.fields[0])
  if (!command) return { ...usual, layout: usual.layout + spaces }
  const isYesOrNo = block.kind === 'answer' && /^Asks: (is|does|can) /.test(command.help)
  const words = commandWords(command.name) + (ARROWS[command.name] ?? '')
  return {
    layout: words + (isYesOrNo && !spaces ? '?' : spaces),
    role: isYesOrNo ? 'question' : usual.role,
    family: command.kind,
    help: command.help,
  }
}

export type Part =
  | { readonly type: 'words'; readonly words: string }
  | { readonly type: 'field'; readonly index: number; readonly field: Field }
  | { readonly type: 'value' | 'question'; readonly index: number }
  | { readonly type: 'body' }

/** What a block shows, from left to right. An index is into its fields or its values. */
export function partsOf({ layout, fields = [] }: KindInfo): Part[] {
  let [field, value] = [0, 0]
  const pieces = layout.split(/ ?(\[\]|\(\)|<>|\{\}) ?/).filter(Boolean)
  return pieces.map((piece): Part => {
    if (piece === '[]') return { type: 'field', field: fields[field] ?? 'label', index: field++ }
    if (piece === '()') return { type: 'value', index: value++ }
    if (piece === '<>') return { type: 'question', index: value++ }
    return piece === '{}' ? { type: 'body' } : { type: 'words', words: piece }
  })
}
