import { fail, ok, type Result } from '../../base/result'
import type { CodeLevel, Course } from '../../games/kit/course'
import { sure, type Finding } from '../../judge/advice/finding'
import type { Failure, Language, Program } from '../../judge/language'
import { ENDINGS, NO_LOOPS } from '../../judge/words'
import type { Ending } from '../../shared/bots'
import { snakeCase } from '../../shared/python-spelling'
import { findWrapping } from '../kit/pasted'
import { findWarnings } from './advice/doubts'
import { explain } from './advice/explain'
import { describeSyntaxError, diagnoseSyntax } from './advice/syntax'
import { isEndless } from './analysis/endless-loops'
import { measure } from './analysis/measure'
import { tidy } from './analysis/tokens'
import { is, Tree } from './analysis/tree'
import { CPython } from './engine/cpython'
import { boot, parse, TOO_COMPLEX } from './engine/sandbox'

/** Well below where any computer runs out of stack, so that the verdict is the same on all. */
const MAX_DEPTH = 200

const TOO_DEEP: Finding = {
  from: 0,
  to: 0,
  message: `This program has too many parts inside one another. The limit is ${MAX_DEPTH} deep, and each link of a sum or of a row of \`elif\` counts. Loops may be 10 deep.`,
}
const OVERFLOWS = new RegExp(`${TOO_COMPLEX}|too many (nested|levels|statically)`)

export async function loadPython(): Promise<Language> {
  const python = await CPython.load()
  return { read: (code, course, level) => readProgram(python, code, course, level) }
}

function readProgram(
  python: CPython,
  code: string,
  course: Course,
  level: CodeLevel,
): Result<Program, Failure> {
  const source = tidy(code)
  const { text } = source
  const refuse = (ending: Ending, symptom: Finding, suspects = (): Finding[] => [sure(symptom)]) =>
    fail({ ending, source, symptom, suspects })

  const wrapping = findWrapping('Python', text)
  if (wrapping) return refuse(ENDINGS.cannotStart, wrapping)
  const own = course.commands.filter(({ name }) => level.commands.includes(name))
  const commands = new Map(own.map((command) => [snakeCase(command.name), command]))
  const parsed = parse(python, text, own)
  if (!parsed.ok) {
    const { error } = parsed
    if (OVERFLOWS.test(error.reason)) return refuse(ENDINGS.limit, TOO_DEEP)
    const suspects = () => diagnoseSyntax(text, error, [...commands.keys()])
    return refuse(ENDINGS.cannotStart, describeSyntaxError(text, error), suspects)
  }
  const tree = new Tree(parsed.value.tree, text)
  if (tree.depth > MAX_DEPTH) return refuse(ENDINGS.limit, TOO_DEEP)
  const loop = level.loops
    ? undefined
    : tree.nodes.find((node) => is(node, 'For', 'While', 'comprehension'))
  if (loop) return refuse(ENDINGS.notOnThisLevel, { ...tree.headOf(loop), message: NO_LOOPS })

  const runnable = {
    code: parsed.value.code,
    commands: own,
    siteCount: tree.sites.length,
    siteAt: tree.siteAt.bind(tree),
  }
  const program: Program = {
    course,
    level,
    source,
    sites: tree.sites,
    isEmpty: tree.root.body.length === 0,
    loops: tree.nodes
      .filter((node) => is(node, 'For', 'While'))
      .map((node) => ({
        head: tree.headOf(node),
        body: { from: tree.headOf(node).to, to: node.body.at(-1)?.to ?? node.to },
        isEndless: () => isEndless(tree, node, commands),
      })),
    warnings: findWarnings({ tree, commands }),
    boot: ({ traced }) => boot(python, runnable, traced),
    explain: (...failed) => explain(program, { tree, commands }, ...failed),
    measure: () => measure(tree, commands),
  }
  return ok(program)
}
