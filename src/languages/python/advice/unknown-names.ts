import type { Course } from '../../../games/kit/course'
import {
  editing,
  guess,
  insertion,
  lineAround,
  quote,
  removal,
  replacing,
  replacingAll,
  sure,
  withOwnLine,
  type Finding,
} from '../../../judge/advice/finding'
import type { Attempt } from '../../../judge/attempt'
import type { Span } from '../../../shared/programs'
import { proseInPython, snakeCase } from '../../../shared/python-spelling'
import { misspelling, nearestNames } from '../../kit/spelling'
import {
  enclosing,
  is,
  isCalled,
  isRead,
  placeOfName,
  spanOf,
  type Of,
  type Reading,
} from '../analysis/tree'
import type { Thrown } from './errors'
import { declaringGlobal, lineAbove } from './lines'

const BUILT_IN = [
  'range',
  'print',
  'len',
  'True',
  'False',
  'None',
  'min',
  'max',
  'abs',
  'sum',
  'sorted',
  'int',
  'str',
]
/** Keywords that, misspelt, are still a line that Python can read. */
const LONE_KEYWORDS = ['break', 'continue', 'pass', 'return']
const MODULES = ['math', 'random', 'collections', 'heapq', 'itertools', 'functools', 'time']
const FOREIGN_WORDS = new Map([
  ['true', 'True'],
  ['false', 'False'],
  ['null', 'None'],
  ['undefined', 'None'],
])

/** A name that Python failed to find. No reading of the text can be sure which names will exist. */
export interface UnknownName extends Reading {
  /** The use that failed. */
  readonly use: Of<'Name'>
  /** Every use of that name that stands for the same thing. */
  readonly uses: readonly Of<'Name'>[]
}

export function findUnknownName(
  reading: Reading,
  { name, message }: Thrown,
  place: Span,
): UnknownName | undefined {
  if (name !== 'NameError' && name !== 'UnboundLocalError') return undefined
  const { tree } = reading
  const id = /'(.+?)'/.exec(message)?.[1]
  const named = tree.nodes.filter((node) => is(node, 'Name')).filter((node) => node.id === id)
  const reads = (node: Of<'Name'>) => node.ctx === 'Load' || is(node.parent, 'AugAssign')
  const use = named.find((node) => node.from >= place.from && reads(node)) ?? named[0]
  return (
    use && {
      ...reading,
      use,
      uses: named.filter((node) => tree.variableOf(node) === tree.variableOf(use)),
    }
  )
}

/** One of the game's commands that this level lacks. */
export function explainAbsent(
  { commands, use, uses }: UnknownName,
  course: Course,
): Finding | undefined {
  const command = course.commands.find(({ name }) => snakeCase(name) === use.id)
  if (!command || commands.has(use.id) || !course.explainAbsent || !isCalled(use)) return undefined
  const { message, instead } = course.explainAbsent(command.name)
  const fix = instead ? replacingAll(uses, snakeCase(instead)) : undefined
  return sure({ ...spanOf(use), message: proseInPython(message), fix })
}

/** What the name may have been meant as, the likeliest first. */
export function diagnoseUnknownName(unknown: UnknownName, attempt: Attempt): Finding[] {
  const meanings = [
    ...unquoted(unknown, attempt),
    ...fromJavaScript(unknown),
    ...setInAFunction(unknown),
    ...madeLater(unknown),
    ...notImported(unknown),
    ...misspellings(unknown),
    ...wordOfCommand(unknown),
  ]
  // If the likeliest meaning gets the program no further, it is still the best thing to say.
  const [likeliest, ...others] = meanings
  return likeliest
    ? [sure(likeliest), ...others, guess(neverMade(unknown))]
    : [sure(neverMade(unknown))]
}

/** Such as `go(north)`, where the command would take the name as text. */
function unquoted({ commands, use, uses }: UnknownName, attempt: Attempt): Finding[] {
  const call = use.parent
  const command =
    is(call, 'Call') && is(call.func, 'Name') && call.args[0] === use && commands.get(call.func.id)
  if (!command || !attempt.takes(command.name, use.id)) return []
  const text = `"${use.id}"`
  return [
    {
      ...spanOf(use),
      message: `Text goes between quotes, like this: ${quote(text)}.`,
      fix: replacingAll(uses, text),
    },
  ]
}

function fromJavaScript({ tree, commands, use, uses }: UnknownName): Finding[] {
  const word = FOREIGN_WORDS.get(use.id)
  if (word) {
    return [
      {
        ...spanOf(use),
        message: `In Python, ${quote(use.id)} is written \`${word}\`, with a capital.`,
        fix: replacingAll(uses, word),
      },
    ]
  }
  if (use.id === 'console' && is(use.parent, 'Attribute')) {
    const fix = replacingAll(
      uses.map((each) => each.parent ?? each),
      'print',
    )
    return [{ ...spanOf(use.parent), message: 'To show a value in Python, write `print`.', fix }]
  }
  const isCamel = (id: string) => /^[a-z]+[A-Z]/.test(id) && commands.has(snakeCase(id))
  if (!isCamel(use.id)) return []
  // Whoever spells one command that way spells them all so.
  const edits = tree.nodes
    .filter((node) => is(node, 'Name'))
    .filter((node) => isCamel(node.id) && !tree.variableOf(node))
    .map((node) => ({ ...spanOf(node), insert: snakeCase(node.id) }))
  const ours = quote(snakeCase(use.id))
  const message = `${quote(use.id)} is its name in JavaScript. In Python, write ${ours}.`
  const isAlone = edits.length === uses.length
  return [
    {
      ...spanOf(use),
      message,
      fix: editing(isAlone ? `Change it to ${ours}` : 'Change them all', edits),
    },
  ]
}

/** A name that is given a value inside a function belongs to that function alone. */
function setInAFunction({ tree, use }: UnknownName): Finding[] {
  const own = tree.variableOf(use)
  const namesakes = tree.variables.filter(
    (variable) => variable.name === use.id && variable !== own,
  )
  const name = quote(use.id)
  const sharing = (scope: Of<'FunctionDef'>, message: string) => [
    {
      ...spanOf(use),
      message,
      fix: editing(`Add ${quote(`global ${use.id}`)}`, [declaringGlobal(tree.text, scope, use.id)]),
    },
  ]
  if (is(own?.scope, 'FunctionDef') && namesakes.some(({ scope }) => scope === tree.root)) {
    return sharing(
      own.scope,
      `${name} is changed inside this function, so Python takes it for the function’s own, which has no value yet. To use the one outside, begin the function with ${quote(`global ${use.id}`)}.`,
    )
  }
  return namesakes.slice(0, 3).flatMap(({ scope, mentions }) => {
    if (!is(scope, 'FunctionDef')) return []
    const message = `${name} is made inside the function ${quote(scope.name)}, and exists only there. Hand it back with \`return\`, or share it with \`global\`.`
    return is(mentions[0], 'arg') ? { ...spanOf(use), message } : sharing(scope, message)
  })
}

/** Python runs from the top, so a `def` must come above the first line that needs it. */
function madeLater({ tree, use }: UnknownName): Finding[] {
  const { text, root } = tree
  const made = tree
    .variableOf(use)
    ?.mentions.find((mention) => !isRead(mention) && !is(mention.parent, 'AugAssign'))
  const line = is(made, 'FunctionDef') ? made : made?.parent
  if (!made || !line) return []
  const isLater = made.from > use.from || enclosing(use, 'FunctionDef') !== undefined
  if (!isLater) {
    const message = `${quote(use.id)} has no value yet, because the line that gives it one did not run. Is that line indented too far?`
    return [{ ...spanOf(use), message }]
  }
  const message = `${quote(use.id)} is used before the line that makes it. Python works from the top, so move that line up.`
  if (line.parent !== root || !is(line, 'FunctionDef', 'Assign'))
    return [{ ...spanOf(use), message }]
  const first = root.body.find((node) => !is(node, 'Import', 'ImportFrom')) ?? line
  const edits = [
    insertion(lineAround(text, first.from).from, `${tree.textOf(line)}\n`),
    removal(withOwnLine(text, line)),
  ]
  return [{ ...spanOf(use), message, fix: editing('Move it to the top', edits) }]
}

function notImported({ use }: UnknownName): Finding[] {
  if (!MODULES.includes(use.id) || !is(use.parent, 'Attribute')) return []
  const line = `import ${use.id}`
  const message = `${quote(use.id)} must be imported first, with ${quote(line)} at the top.`
  return [
    { ...spanOf(use), message, fix: editing(`Add ${quote(line)}`, [insertion(0, `${line}\n`)]) },
  ]
}

function misspellings({ tree, commands, use, uses }: UnknownName): Finding[] {
  const visible = tree.variables.filter(
    ({ scope, name }) => name !== use.id && scope.from <= use.from && use.to <= scope.to,
  )
  const own = visible.map(({ name }) => name)
  const names = isCalled(use) ? [...commands.keys(), ...own] : [...own, ...commands.keys()]
  const keywords = is(use.parent, 'Expr') ? LONE_KEYWORDS : []
  // One letter is as near to any other.
  const short = use.id.length <= 2 ? own.filter((name) => name.length <= 2).slice(0, 3) : []
  return [
    ...new Set([...nearestNames(use.id, [...names, ...BUILT_IN, ...keywords]), ...short]),
  ].flatMap((meant) => {
    const atUse = misspelling('Python', { ...spanOf(use), text: use.id }, meant, uses)
    const { mentions = [] } = visible.findLast(({ name }) => name === meant) ?? {}
    const [made] = mentions
    if (!made || mentions.length > 1) return atUse
    const place = placeOfName(tree.text, made, meant)
    const message = `This makes ${quote(meant)}, but the program goes on to use ${quote(use.id)}. The two must be spelt alike.`
    const atMaking = { ...place, message, fix: replacing(place, use.id) }
    return uses.length > 1 ? [atMaking, atUse] : [atUse, atMaking]
  })
}

/** Such as `left()`, `shoot()`, `move(up)` and `player.move_up()`. */
function wordOfCommand({ tree, commands, use, uses }: UnknownName): Finding[] {
  const { parent } = use
  const names = [...commands.keys()]
  const suggest = (meant: string, places: readonly Span[], insert: string) => [
    {
      ...spanOf(use),
      message: `There is no command ${quote(use.id)}. Did you mean \`${meant}()\`?`,
      fix: replacingAll(places, insert),
    },
  ]
  if (is(parent, 'Attribute')) {
    const meant = names.find((name) => name === parent.attr || name === `${use.id}_${parent.attr}`)
    return meant ? suggest(meant, [parent], meant) : []
  }
  if (!parent || (!isCalled(use) && !is(parent, 'Expr'))) return []
  const [value] = is(parent, 'Call') ? parent.args : []
  const joined = value && `${use.id}_${tree.textOf(value).replace(/["']/g, '')}`.toLowerCase()
  if (joined && commands.has(joined)) return suggest(joined, [parent], `${joined}()`)
  const words = snakeCase(use.id).toLowerCase().split('_')
  const sharing = (word = '') => names.filter((name) => name.split('_').includes(word))
  // A trial would choose among several by luck, and not by what was meant.
  const [meant, another] =
    [sharing(words.at(-1)), sharing(words[0])].find((found) => found.length > 0) ?? []
  if (!meant || another) return []
  return isCalled(use)
    ? suggest(meant, uses.filter(isCalled), meant)
    : suggest(meant, [use], `${meant}()`)
}

function neverMade({ tree, commands, use }: UnknownName): Finding {
  const [span, name] = [spanOf(use), quote(use.id)]
  if (isCalled(use) || is(use.parent, 'Expr')) {
    return {
      ...span,
      message: `There is no command ${name}. This level has ${[...commands.keys()].map(quote).join(', ')}.`,
    }
  }
  const isList = is(use.parent, 'Attribute') && use.parent.attr === 'append'
  const line = `${use.id} = ${isList ? '[]' : '0'}`
  const message = `${name} has not been made yet. Give it a value first, as in ${quote(line)}.`
  // Nothing would ever change a variable that is only read, so 0 would not be what was meant.
  if (!isList && !tree.variableOf(use)) return { ...span, message }
  const first = (enclosing(use, 'FunctionDef') ?? tree.root).body[0] ?? use
  return {
    ...span,
    message,
    fix: editing(`Add ${quote(line)}`, [lineAbove(tree.text, first.from, line)]),
  }
}
