import type { AnyNode, Identifier } from 'acorn'
import type { CodeLevel, Course } from '../../../../games/kit/course'
import type { Attempt } from '../../../../judge/attempt'
import { isCallee } from '../doubts/check'
import {
  guess,
  inserting,
  quote,
  replacing,
  replacingAll,
  spanOf,
  sure,
  type Finding,
} from '../../../../judge/advice/finding'
import { isFunction, nameOf } from '../../analysis/reach'
import { missingFunctionWord } from '../common-mistakes'
import { KEYWORDS, misspelt, nearestNames } from '../spelling'
import { pythonWord } from '../syntax/python'
import type { Tree, Variable } from '../../analysis/tree'

const MAX_USES = 20
const BUILT_IN = ['console', 'true', 'false', 'Math']

/** A name that JavaScript failed to find. No reading of the text can be sure which names will exist. */
export interface UnknownName {
  readonly tree: Tree
  readonly level: CodeLevel
  /** The use that failed. */
  readonly use: Identifier
  /** Every use of that name that the program does not declare. */
  readonly uses: readonly Identifier[]
}

/** `near` is the offset of the statement that failed. */
export function findUnknownName(
  tree: Tree,
  level: CodeLevel,
  name: string,
  near: number,
): UnknownName | undefined {
  const uses = tree.nodes
    .filter((node) => node.type === 'Identifier')
    .filter((node) => node.name === name && tree.isFree(node))
    .sort((a, b) => a.start - b.start)
  const use = uses.find(({ start }) => start >= near) ?? uses[0]
  return use && { tree, level, use, uses }
}

/** One of the game's commands that this level lacks. */
export function explainAbsent({ use, uses }: UnknownName, course: Course): Finding | undefined {
  const isCommand = course.commands.some(({ name }) => name === use.name)
  if (!isCommand || !course.explainAbsent) return undefined
  const { message, instead } = course.explainAbsent(use.name)
  const fix = instead ? replacingAll(uses.map(spanOf), instead) : undefined
  return sure({ ...spanOf(use), message, fix })
}

/** Explains an unknown name that its command would take as text, such as `go(north)`. */
export function explainUnquoted({ tree, use, uses }: UnknownName, attempt: Attempt): Finding[] {
  const call = tree.parentOf(use)
  if (call?.type !== 'CallExpression' || call.arguments[0] !== use) return []
  if (!attempt.takes(tree.textOf(call.callee), use.name)) return []
  const quoted = `"${use.name}"`
  const message = `Text goes between quotes, like this: ${quote(quoted)}.`
  return [sure({ ...spanOf(use), message, fix: replacingAll(uses.map(spanOf), quoted) })]
}

/** What the name may have been meant as: the level's commands and the learner's own names first. */
export function diagnoseUnknownName(unknown: UnknownName): Finding[] {
  const { tree, use } = unknown
  const python = pythonWord(use.name, use.start)
  const meanings = [
    ...functionWithoutKeyword(unknown),
    ...withDirection(unknown),
    ...missingParameter(unknown),
    ...(python ? [python] : []),
    ...misspellings(unknown),
    ...wordOfCommand(unknown),
    ...commandOfObject(unknown),
  ]
  const isMadeElsewhere = tree.variables.some(({ name }) => name === use.name)
  if (isMadeElsewhere) return [...meanings, sure(madeElsewhere(use))]
  // If the likeliest meaning gets the program no further, it is still the best thing to say.
  const [likeliest] = meanings
  if (!likeliest) return [sure(neverMade(unknown))]
  return [sure(likeliest), ...meanings.slice(1), guess(neverMade(unknown))]
}

const madeElsewhere = (use: Identifier): Finding => ({
  ...spanOf(use),
  message: `${quote(use.name)} was made inside other curly brackets, and exists only there. Make it before them.`,
})

function neverMade({ tree, level, use }: UnknownName): Finding {
  const [span, name] = [spanOf(use), quote(use.name)]
  if (isCallee(tree, use) || tree.parentOf(use)?.type === 'ExpressionStatement') {
    const commands = level.commands.map(quote).join(', ')
    return { ...span, message: `There is no command ${name}. This level has ${commands}.` }
  }
  const parent = tree.parentOf(use)
  const isObject = parent?.type === 'MemberExpression' && parent.object === use
  if (isObject && tree.textOf(parent.property) !== 'push') {
    const message = `There is no ${name} here. A program has only the level’s commands and what it makes itself.`
    return { ...span, message }
  }
  const line = `let ${use.name} = ${isObject ? '[]' : '0'};`
  const message = `${name} has not been made yet. Create it first, with \`let\`.`
  // Nothing would ever change a variable that is only read, so 0 would not be what was meant.
  const isOnlyGiven = parent?.type === 'CallExpression' || parent?.type === 'ForOfStatement'
  return {
    ...span,
    message,
    fix: isOnlyGiven ? undefined : inserting(0, `${line}\n`, `Add ${quote(line)}`),
  }
}

/** With its `{` on the next line, `dodge()` is a call and a block, which is valid JavaScript. */
function functionWithoutKeyword({ tree, uses }: UnknownName): Finding[] {
  return uses.slice(0, MAX_USES).flatMap((use) => {
    const statement = tree.enclosing(use, isExpressionStatement)
    if (!statement || !isCallee(tree, use) || tree.textOf(statement).endsWith(';')) return []
    const before = { from: statement.start, to: use.start }
    const isHead = /^(void\s+)?$/.test(tree.text.slice(before.from, before.to))
    const isBlockNext = tree.nextTo(statement)?.type === 'BlockStatement'
    const isKeyword = nearestNames(use.name, KEYWORDS).length > 0
    return isHead && isBlockNext && !isKeyword ? missingFunctionWord(before, use.name) : []
  })
}

const isExpressionStatement = ({ type }: AnyNode) => type === 'ExpressionStatement'

/** The function is given more values than it has parameters for. */
function missingParameter({ tree, use }: UnknownName): Finding[] {
  const own = tree.enclosing(use, isFunction)
  const variable = own && isFunction(own) ? nameOf(tree, own) : undefined
  if (!own || !isFunction(own) || !variable || isCallee(tree, use)) return []
  const isGivenMore = tree.mentionsOf(variable).some((mention) => {
    const call = tree.parentOf(mention)
    return call?.type === 'CallExpression' && call.arguments.length > own.params.length
  })
  if (!isGivenMore) return []
  const message = `${quote(variable.name)} is given a value, but has no name for it. Put ${quote(use.name)} between the round brackets in its first line.`
  const adding = (at: number, insert: string): Finding => ({
    ...spanOf(use),
    message,
    fix: inserting(at, insert, `Add the parameter ${quote(use.name)}`),
  })
  const [first, last] = [own.params[0], own.params.at(-1)]
  if (!first || !last) return [adding(tree.text.indexOf('(', own.start) + 1, use.name)]
  return [adding(last.end, `, ${use.name}`), adding(first.start, `${use.name}, `)]
}

function misspellings({ tree, level, use, uses }: UnknownName): Finding[] {
  const own = new Map<string, Variable>()
  // Of two with one name, the one that is in scope wins, and of those the inner.
  for (const variable of tree.variables) {
    const { start, end } = variable.scope.block as AnyNode
    if (variable.defs.length > 0 && start <= use.start && use.end <= end)
      own.set(variable.name, variable)
  }
  const isCalled = isCallee(tree, use)
  const names = isCalled ? [...level.commands, ...own.keys()] : [...own.keys(), ...level.commands]
  const written = { ...spanOf(use), text: use.name }
  const near = nearestNames(use.name, [...names, ...BUILT_IN])
  // One letter is as near to any other, so an unread variable is taken for it whatever its name.
  const unread = [...own.values()].filter(({ references }) =>
    references.every((each) => !each.isRead()),
  )
  const alike =
    use.name.length === 1 ? [...own.values()].filter(({ name }) => name.length <= 2) : []
  const short = [...alike.filter((each) => unread.includes(each)), ...alike].map(({ name }) => name)

  const typos = [...new Set([...near, ...short.slice(0, 3)])].flatMap((meant) => {
    const atUse = misspelt(written, meant, uses.map(spanOf))
    const variable = own.get(meant)
    const [made] = (variable?.identifiers ?? []) as AnyNode[]
    if (!variable || !made || !unread.includes(variable)) return atUse
    const message = `This makes ${quote(meant)}, but the program goes on to use ${quote(use.name)}. The two must be spelt alike.`
    const places = [...new Set(tree.mentionsOf(variable))].map(spanOf)
    const atMaking = { ...spanOf(made), message, fix: replacingAll(places, use.name) }
    return uses.length > 1 ? [atMaking, atUse] : [atUse, atMaking]
  })
  const hasWord = level.commands.some((command) =>
    wordsOf(command).includes(use.name.toLowerCase()),
  )
  const keywords = hasWord ? [] : nearestNames(use.name, KEYWORDS)
  // Such as `esle`, which with its `{` on the next line is valid JavaScript.
  const standsAsKeyword = /^\s*(\(.*\))?\s*\{/.test(tree.text.slice(use.end, use.end + 200))
  const asKeywords = keywords.map((meant) => misspelt(written, meant))
  return [
    ...typos,
    ...(standsAsKeyword ? asKeywords : asKeywords.map(guess).slice(0, typos.length)),
  ]
}

/** `shootBall` has the words `shoot` and `ball`. */
const wordsOf = (name: string): string[] =>
  name.split(/(?=[A-Z])|_/).map((word) => word.toLowerCase())

/** Such as `left()`, `goLeft()` and `shoot;`. */
function wordOfCommand({ tree, level, use, uses }: UnknownName): Finding[] {
  const isIdle = (node: AnyNode) => tree.parentOf(node)?.type === 'ExpressionStatement'
  if (!isCallee(tree, use) && !isIdle(use)) return []
  const words = wordsOf(use.name)
  const sharing = (word?: string) =>
    level.commands.filter((command) => wordsOf(command).includes(word ?? ''))
  const [byLast, byFirst] = [sharing(words.at(-1)), sharing(words[0])]
  const near = isIdle(use) ? nearestNames(use.name, level.commands) : []
  const meanings = [near, byLast, byFirst].find((found) => found.length > 0) ?? []
  // A trial would choose among several by luck, and not by what was meant.
  const [meant, another] = meanings
  if (!meant || (another && meanings !== near)) return []
  const insert = isIdle(use) ? `${meant}()` : meant
  const places = uses.filter((each) => isIdle(each) === isIdle(use)).map(spanOf)
  const message = `There is no command ${quote(use.name)}. Did you mean \`${meant}()\`?`
  return [{ ...spanOf(use), message, fix: replacingAll(places, insert) }]
}

/** Such as `move(up)` and `shoot("left")`, where the command has the direction in its name. */
function withDirection({ tree, level, use, uses }: UnknownName): Finding[] {
  const joined = (name: AnyNode) => {
    const call = tree.parentOf(name)
    const [value] = call?.type === 'CallExpression' && call.callee === name ? call.arguments : []
    const whole = value && (use.name + tree.textOf(value).replace(/["']/g, '')).toLowerCase()
    const meant = level.commands.find((command) => command.toLowerCase() === whole)
    return call && meant ? [{ ...spanOf(call), insert: `${meant}()` }] : []
  }
  const [edit] = joined(use)
  if (!edit) return []
  const message = `The direction is a part of the command’s name: \`${edit.insert}\`.`
  const fix = { label: `Change it to \`${edit.insert}\``, edits: uses.flatMap(joined) }
  return [{ from: edit.from, to: edit.to, message, fix }]
}

/** Such as `player.moveUp()` and `move.up()`. */
function commandOfObject({ tree, level, use }: UnknownName): Finding[] {
  const parent = tree.parentOf(use)
  if (parent?.type !== 'MemberExpression' || parent.object !== use) return []
  const part = tree.textOf(parent.property)
  const whole = (use.name + part).toLowerCase()
  const meant = level.commands.find((name) => name === part || name.toLowerCase() === whole)
  if (!meant) return []
  const message =
    meant === part
      ? `A command needs no ${quote(`${use.name}.`)} before it.`
      : `A command is one word, with no dot in it: \`${meant}\`.`
  return [{ ...spanOf(use), message, fix: replacing(spanOf(parent), meant) }]
}
