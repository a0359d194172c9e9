import {
  contains,
  quote,
  replacing,
  replacingAll,
  shorten,
  sure,
  type Finding,
} from '../../../judge/advice/finding'
import { listOf } from '../../../base/words'
import type { Span } from '../../../shared/programs'
import { snakeCase } from '../../../shared/python-spelling'
import { nearestNames } from '../../kit/spelling'
import { is, isCalled, spanOf, type Node, type Reading, type Tree } from '../analysis/tree'
import { OUT_OF_BOUNDS } from '../engine/sandbox'

/** What a program raised: the name of its class, and its text. */
export interface Thrown {
  readonly name: string
  readonly message: string
}

const KINDS_OF_VALUE: Readonly<Record<string, string>> = {
  int: 'a number',
  float: 'a number with a decimal point',
  str: 'text',
  bool: 'the answer to a question',
  list: 'a list',
  dict: 'a dictionary',
  function: 'a function or a command with no `()` after it',
  NoneType: '`None`',
}
const aValue = (kind: string) => KINDS_OF_VALUE[kind] ?? `a ${quote(kind)}`

const NO_OUTSIDE = 'A program here has no files, network or other programs to use.'

/** CPython's messages, each after its error's name, in plain words. */
const PLAIN_WORDS: readonly (readonly [RegExp, (...parts: string[]) => string])[] = [
  [
    /^OSError: input\(/,
    () =>
      'Nobody can type while a program plays, so `input()` does not work here. Ask the game a question instead.',
  ],
  [new RegExp(`^(OSError: open\\(|PermissionError|${OUT_OF_BOUNDS})`), () => NO_OUTSIDE],
  [
    /^ModuleNotFoundError: No module named '(.*)'\. There are: (.*)/,
    (name, all) => {
      const offered = all.split(' ').filter((each) => !/[._]/.test(each))
      return `There is no ${quote(name)} to import here, and the commands need no import. You can import ${listOf(offered.map(quote), 'and')}.`
    },
  ],
  [
    /^ImportError: cannot import name '(.*?)' from '(.*?)'/,
    (name, from) => `${quote(from)} has no ${quote(name)} to import.`,
  ],
  [
    /^(?:Name|UnboundLocal)Error: .*?'(.+?)'/,
    (name) => `${quote(name)} has not been given a value yet.`,
  ],
  [
    /^TypeError: (\S+)\(\) takes no values/,
    (name) => `${quote(`${name}()`)} takes nothing between its round brackets.`,
  ],
  [
    /^TypeError: (?:\S*\.)?(\w+)\(\) missing .*?: '(\w+)'/,
    (name, parameter) =>
      `${quote(`${name}()`)} needs a value for ${quote(parameter)} between its round brackets.`,
  ],
  [
    /^TypeError: (?:\S*\.)?(\w+)(?:\(\) takes|\(\) got| expected at most)/,
    (name) => `${quote(`${name}()`)} is given a value here that it has no place for.`,
  ],
  [
    /^TypeError: (\w+) expected at least/,
    (name) => `${quote(`${name}()`)} needs a value between its round brackets.`,
  ],
  [
    /^TypeError: '(\w+)' object is not callable/,
    (kind) =>
      `Something here has \`()\` after it, but it is ${aValue(kind)}, and not a command or a function.`,
  ],
  [
    /^TypeError: .*'(\w+)'(?: object)? is not (?:a container or )?iterable/,
    (kind) => `This needs a list or a \`range\` to go through, but it was given ${aValue(kind)}.`,
  ],
  [
    /^TypeError: '(\w+)' object is not subscriptable/,
    (kind) =>
      `There is nothing to look in here, because the value before the \`[\` is ${aValue(kind)}.`,
  ],
  [
    /^TypeError: '(\w+)' object cannot be interpreted as an integer/,
    (kind) => `This needs a whole number, but it was given ${aValue(kind)}.`,
  ],
  [
    /^TypeError: \w+ indices must be .*not '?(\w+)/,
    (kind) => `A place in a list is a whole number, but this is ${aValue(kind)}.`,
  ],
  [
    /^TypeError: can only concatenate str/,
    () => 'Text can be joined only to other text. Put `str()` round the number.',
  ],
  [
    /^TypeError: (?:unsupported operand type\(s\) for ([^\s:]+).*?:|'(\S+)' not supported between instances of) '(\w+)' and '(\w+)'/,
    (sum, comparison, left, right) =>
      `${quote(sum || comparison)} cannot be used with ${aValue(left)} and ${aValue(right)}.`,
  ],
  [
    /^TypeError: .*unhashable type/,
    () =>
      'A list or a dictionary cannot be a key, or be in a set. Use a tuple, such as `(row, column)`.',
  ],
  [
    /^AttributeError: module '(\w+)' has no attribute '(\w+)'/,
    (module, name) => `${quote(module)} has no ${quote(name)}. Check its spelling.`,
  ],
  [
    /^AttributeError: '(\w+)' object has no attribute '(\w+)'/,
    (kind, name) =>
      `There is no ${quote(`.${name}`)} here, because the value before it is ${aValue(kind)}.`,
  ],
  [/^KeyError: (.*)/, (key) => `There is nothing under ${quote(key)} here. Check its spelling.`],
  [/^IndexError: .*empty/, () => 'The list is empty, so there is nothing to take from it.'],
  [
    /^IndexError/,
    () =>
      'The list has no item at this place. Places are counted from 0, so the last is one less than the length.',
  ],
  [/^ZeroDivisionError/, () => 'This divides by 0, which cannot be done.'],
  [
    /^ValueError: .* values to unpack/,
    () => 'The number of names here is not the number of values.',
  ],
]

/** Any other message is worded by the kind of its error. */
const KINDS: Readonly<Record<string, string>> = {
  TypeError: 'A value here is of the wrong kind for what is done with it.',
  ValueError: 'A value here is of the right kind, but is not one that can be used.',
  OverflowError: 'A number here is too large for what is done with it.',
  SyntaxError: 'Python could not make sense of the text that it was given here.',
}

/** The learner's own words are quoted, and Python's never are. `place` is the failing statement. */
export function describeThrown(tree: Tree, { name, message }: Thrown, place: Span): string {
  const statement = tree.textOf(place)
  const isOwn =
    (name === 'AssertionError' && /^assert\b/.test(statement)) ||
    (/^raise\b/.test(statement) && statement.includes(name))
  if (isOwn) return `The program stopped with an error: ${shorten(message || name, 120)}`
  for (const [pattern, words] of PLAIN_WORDS) {
    const match = pattern.exec(`${name}: ${message}`)
    if (match) return words(...match.slice(1))
  }
  return (
    (Object.hasOwn(KINDS, name) ? KINDS[name] : undefined) ??
    'Python could not carry out this line.'
  )
}

/** What JavaScript calls these. */
const LIST_METHODS: Readonly<Record<string, string>> = {
  push: 'append',
  add: 'append',
  indexOf: 'index',
}

/** What the error itself suggests may be wrong in the failing statement. */
export function diagnoseThrown(
  { tree }: Reading,
  { name, message }: Thrown,
  place: Span,
): Finding[] {
  const here = tree.nodes.filter((node) => contains(place, node) || node.from === place.from)
  const [, kind, part = ''] = /^'(\w+)' object has no attribute '(\w+)'/.exec(message) ?? []
  if (kind) {
    const uses = tree.nodes
      .filter((node) => is(node, 'Attribute'))
      .filter(({ attr }) => attr === part)
    const use = uses.find((each) => here.includes(each))
    return use ? unknownPart(tree, kind, use, uses) : []
  }
  if (name === 'KeyError') {
    const key = message.slice(1, -1)
    const written = tree.nodes.filter((node) => is(node, 'Constant') && node.value === key)
    const [first] = written.filter((node) => here.includes(node))
    if (!first || snakeCase(key) === key) return []
    const ours = `"${snakeCase(key)}"`
    return [
      sure({
        ...spanOf(first),
        message: `In Python this is spelt ${quote(ours)}.`,
        fix: replacingAll(written, ours),
      }),
    ]
  }
  const loop = here.find((node) => is(node, 'For'))
  if (loop && message === "'int' object is not iterable") {
    const range = `range(${tree.textOf(loop.iter)})`
    const words = `A \`for\` cannot go through a number. To go round that many times, write ${quote(range)}.`
    return [sure({ ...spanOf(loop.iter), message: words, fix: replacing(loop.iter, range) })]
  }
  return []
}

function unknownPart(
  tree: Tree,
  kind: string,
  use: Node & { attr: string; value: Node },
  uses: readonly Node[],
): Finding[] {
  const { attr } = use
  const ends = uses.map(({ to }) => ({ from: to - attr.length - 1, to }))
  const at = { from: use.to - attr.length, to: use.to }
  if (kind === 'dict' && !isCalled(use)) {
    const key = `["${snakeCase(attr)}"]`
    const message = `A part of a dictionary goes in square brackets and quotes: ${quote(key)}.`
    return [sure({ ...at, message, fix: replacingAll(ends, key) })]
  }
  if (attr === 'length') {
    const length = `len(${tree.textOf(use.value)})`
    return [
      sure({
        ...at,
        message: `In Python, a length is ${quote(length)}.`,
        fix: replacing(use, length),
      }),
    ]
  }
  if (kind !== 'list') return []
  const known = Object.hasOwn(LIST_METHODS, attr) ? LIST_METHODS[attr] : undefined
  const meanings = known
    ? [known]
    : nearestNames(attr, ['append', 'pop', 'remove', 'insert', 'index', 'count', 'sort', 'reverse'])
  return meanings.map((meant) =>
    sure({
      ...at,
      message: `A list has no ${quote(`.${attr}`)}. Did you mean \`.${meant}\`?`,
      fix: replacingAll(ends, `.${meant}`),
    }),
  )
}
