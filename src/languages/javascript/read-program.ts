import type { CodeLevel, Command, Course, Miss } from '../../games/kit/course'
import { fail, ok, type Result } from '../../base/result'
import { findWarnings } from './advice/doubts'
import { sure, type Finding } from './analysis/finding'
import { headOf, instrument, type Script } from './engine/instrument'
import { findDeepBrackets, findDeepNesting, TOO_DEEP_TO_PARSE } from './analysis/nesting'
import { parseProgram, ranOutOfStack, tokensOf } from './analysis/parse'
import type { Source } from './analysis/source'
import { describeSyntaxError, diagnoseSyntax } from './advice/syntax'
import { findWrapping } from './advice/syntax/pasted'
import { tidy } from './analysis/tidy'
import { isLoop, Tree } from './analysis/tree'

/** A program that is fit to run on a level. */
export interface Program {
  readonly course: Course
  readonly level: CodeLevel
  /** Those that the level has. */
  readonly commands: readonly Command[]
  readonly source: Source
  readonly tree: Tree
  readonly warnings: readonly Finding[]
  readonly script: Script
}

/** What went wrong with a program, and what may have caused it. */
export interface Failure extends Omit<Miss, 'message'> {
  readonly source: Source
  /** What is said if no suspect turns out to be the cause. */
  readonly symptom: Finding
  /** The most likely first. They are looked for only when asked, since a trial has no use for them. */
  suspects(): readonly Finding[]
}

const CANNOT_START = { kind: 'syntax', title: 'Cannot start' }
const TOO_DEEP = { kind: 'limit', title: 'Stopped' }
const RULED_OUT = { kind: 'rule', title: 'Not on this level' }

export function readProgram(
  code: string,
  course: Course,
  level: CodeLevel,
): Result<Program, Failure> {
  const source = tidy(code)
  const { text } = source
  const refuse = (
    name: Omit<Miss, 'message'>,
    symptom: Finding,
    suspects = (): Finding[] => [sure(symptom)],
  ) => fail({ ...name, source, symptom, suspects })

  const wrapping = findWrapping(text)
  if (wrapping) return refuse(CANNOT_START, wrapping)
  const tokens = tokensOf(text)
  const deepBrackets = findDeepBrackets(tokens)
  if (deepBrackets) return refuse(TOO_DEEP, deepBrackets)
  const parsed = parseProgram(text)
  if (!parsed.ok) {
    const { error } = parsed
    if (ranOutOfStack(error)) return refuse(TOO_DEEP, TOO_DEEP_TO_PARSE)
    const suspects = () => diagnoseSyntax(text, tokens, error, level.commands)
    return refuse(CANNOT_START, describeSyntaxError(text, tokens, error), suspects)
  }
  const deepNesting = findDeepNesting(parsed.value)
  if (deepNesting) return refuse(TOO_DEEP, deepNesting)

  const tree = new Tree(parsed.value, text)
  const loop = level.loops ? undefined : tree.nodes.find(isLoop)
  if (loop) {
    const message = 'This level is played without loops. Write out each command instead.'
    return refuse(RULED_OUT, { ...headOf(loop), message })
  }
  const commands = course.commands.filter(({ name }) => level.commands.includes(name))
  const warnings = findWarnings(tree, commands)
  const script = instrument(tree, commands, false)
  return ok({ course, level, commands, source, tree, warnings, script })
}
