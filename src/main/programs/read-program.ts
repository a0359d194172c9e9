import type { CodeLevel, Command, Course } from '../../games/kit/course'
import { fail, ok, type Result } from '../../games/kit/result'
import type { ProgramProblem } from '../../shared/programs'
import type { Finding } from './finding'
import { explainGarbled } from './garbled'
import { headOf, instrument, type Script } from './instrument'
import { findDeepBrackets, findDeepNesting, TOO_DEEP_TO_PARSE } from './nesting'
import { parseProgram, ranOutOfStack, tokensOf } from './parse'
import type { Source } from './source'
import { explainSyntax } from './syntax-errors'
import { tidy } from './tidy'
import { isLoop, Tree } from './tree'
import { findWarnings } from './warnings'
import { findWrapping } from './wrapping'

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

export function readProgram(
  code: string,
  course: Course,
  level: CodeLevel,
): Result<Program, ProgramProblem> {
  const source = tidy(code)
  const refuse = (kind: string, title: string, finding: Finding) =>
    fail({ kind, title, ...source.remark(finding) })

  const wrapping = findWrapping(source.text)
  if (wrapping) return refuse('syntax', 'Cannot start', wrapping)
  const deepBrackets = findDeepBrackets(tokensOf(source.text))
  if (deepBrackets) return refuse('limit', 'Stopped', deepBrackets)
  const parsed = parseProgram(source.text)
  if (!parsed.ok) {
    if (ranOutOfStack(parsed.error)) return refuse('limit', 'Stopped', TOO_DEEP_TO_PARSE)
    return refuse(
      'syntax',
      'Cannot start',
      explainGarbled(source.text, parsed.error) ??
        explainSyntax(source.text, parsed.error, level.commands),
    )
  }
  const deepNesting = findDeepNesting(parsed.value)
  if (deepNesting) return refuse('limit', 'Stopped', deepNesting)

  const tree = new Tree(parsed.value, source.text)
  const loop = level.loops ? undefined : tree.nodes.find(isLoop)
  if (loop) {
    const message = 'This level is played without loops. Write out each command instead.'
    return refuse('rule', 'Not on this level', { ...headOf(loop), message })
  }
  const commands = course.commands.filter(({ name }) => level.commands.includes(name))
  const warnings = findWarnings(tree, commands)
  const script = instrument(tree, commands, false)
  return ok({ course, level, commands, source, tree, warnings, script })
}
