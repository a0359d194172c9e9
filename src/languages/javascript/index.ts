import { fail, ok, type Result } from '../../base/result'
import type { CodeLevel, Course } from '../../games/kit/course'
import { sure, spanOf, type Finding } from '../../judge/advice/finding'
import type { Failure, Language, Program } from '../../judge/language'
import { ENDINGS, NO_LOOPS } from '../../judge/words'
import type { Ending } from '../../shared/bots'
import { findWarnings } from './advice/doubts'
import { explain } from './advice/explain'
import { describeSyntaxError, diagnoseSyntax } from './advice/syntax'
import { findWrapping } from '../kit/pasted'
import { isEndless } from './analysis/endless-loops'
import { countStatements, featuresOf } from './analysis/measure'
import { findDeepBrackets, findDeepNesting, TOO_DEEP_TO_PARSE } from './analysis/nesting'
import { parseProgram, ranOutOfStack, tokensOf } from './analysis/parse'
import { tidy } from './analysis/tidy'
import { isLoop, Tree } from './analysis/tree'
import { headOf, instrument } from './engine/instrument'
import { QuickJs } from './engine/quickjs'

export async function loadJavaScript(): Promise<Language> {
  const engine = await QuickJs.load()
  return { read: (code, course, level) => readProgram(engine, code, course, level) }
}

function readProgram(
  engine: QuickJs,
  code: string,
  course: Course,
  level: CodeLevel,
): Result<Program, Failure> {
  const source = tidy(code)
  const { text } = source
  const refuse = (ending: Ending, symptom: Finding, suspects = (): Finding[] => [sure(symptom)]) =>
    fail({ ending, source, symptom, suspects })

  const wrapping = findWrapping('JavaScript', text)
  if (wrapping) return refuse(ENDINGS.cannotStart, wrapping)
  const tokens = tokensOf(text)
  const deepBrackets = findDeepBrackets(tokens)
  if (deepBrackets) return refuse(ENDINGS.limit, deepBrackets)
  const parsed = parseProgram(text)
  if (!parsed.ok) {
    const { error } = parsed
    if (ranOutOfStack(error)) return refuse(ENDINGS.limit, TOO_DEEP_TO_PARSE)
    const suspects = () => diagnoseSyntax(text, tokens, error, level.commands)
    return refuse(ENDINGS.cannotStart, describeSyntaxError(text, tokens, error), suspects)
  }
  const deepNesting = findDeepNesting(parsed.value)
  if (deepNesting) return refuse(ENDINGS.limit, deepNesting)

  const tree = new Tree(parsed.value, text)
  const loops = tree.nodes.filter(isLoop)
  if (loops[0] && !level.loops) {
    return refuse(ENDINGS.notOnThisLevel, { ...headOf(loops[0]), message: NO_LOOPS })
  }
  const commands = course.commands.filter(({ name }) => level.commands.includes(name))
  const script = instrument(tree, commands, false)
  const program: Program = {
    course,
    level,
    source,
    sites: script.sites,
    isEmpty: tree.root.body.length === 0,
    loops: loops.map((loop) => ({
      head: headOf(loop),
      body: tree.childrenOf(loop.body).length > 0 ? spanOf(loop.body) : undefined,
      isEndless: () => isEndless(tree, loop, commands),
    })),
    warnings: findWarnings(tree, commands),
    boot: ({ traced }) =>
      engine.boot(traced ? instrument(tree, commands, true) : script, level.commands),
    explain: (...failed) => explain({ ...program, tree, commands }, ...failed),
    measure: () => ({ statements: countStatements(tree), features: featuresOf(tree) }),
  }
  return ok(program)
}
