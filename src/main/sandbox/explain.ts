import type { AnyNode } from 'acorn'
import type { Miss } from '../../games/kit/course'
import type { ProgramProblem, Span } from '../../shared/programs'
import { shorten, type Finding } from '../programs/finding'
import { headOf } from '../programs/instrument'
import type { Program } from '../programs/read-program'
import { isLoop, type Loop } from '../programs/tree'
import { explainUnknownName } from '../programs/unknown-names'
import { findUncalled } from '../programs/warnings'
import type { Attempt } from './attempt'
import { explainLimit } from './explain-limit'
import type { Stop } from './referee'
import { explainUnquoted } from './unquoted'

const NOWHERE: Span = { from: 0, to: 0 }

/** QuickJS's messages, in plainer words. */
const ERRORS: readonly (readonly [RegExp, string])[] = [
  [
    /^'?(.+?)'? is not initialized$/,
    '`$1` is used before the line that makes it. Move that line up.',
  ],
  [/^'(.+)' is read-only$/, '`$1` was made with `const`, so it cannot change. Make it with `let`.'],
  [
    /^.*not a function$/,
    'Something here has `()` after it, but is not a command or a function. Check its spelling.',
  ],
  [
    /^cannot (?:read|set) property '(.+)' of (\w+)$/,
    'There is no `.$1` here, because the value before it is `$2`.',
  ],
]

/** Says what ended an attempt, and points at the likely cause. */
export function explainFailure(
  program: Program,
  attempt: Attempt,
  stop: Stop,
  visited: ReadonlySet<number>,
): ProgramProblem {
  const { source, script, warnings } = program
  const span = script.sites[stop.site] ?? script.sites[[...visited].at(-2) ?? 0] ?? NOWHERE
  const { certain, kind, title, ...symptom } = symptomOf(program, attempt, stop, span)

  // A doubtful line that never ran cannot be to blame.
  const warning = warnings.find(({ from }) => {
    const around = script.sites.flatMap((site, index) =>
      site.from <= from && from <= site.to ? index : [],
    )
    return around.length === 0 || around.some((site) => visited.has(site))
  })
  const uncalled = stop.why === 'finished' ? findUncalled(program.tree) : undefined
  const cause = certain ? symptom : (warning ?? uncalled ?? symptom)
  const remark = source.remark(cause)
  const aside =
    cause === symptom && !certain && stop.why !== 'limit' ? noteIdleLoop(program, visited) : ''
  return { kind, title, ...remark, message: remark.message + aside }
}

/** Only when no loop went round at all, since one of several may rightly have nothing to do. */
function noteIdleLoop(
  { tree, script, source, course }: Program,
  visited: ReadonlySet<number>,
): string {
  const reached = ({ start, end }: AnyNode) =>
    script.sites.some(({ from }, site) => from >= start && from < end && visited.has(site))
  const loops = tree.nodes.filter(isLoop).filter((loop) => reached(loop))
  const [first] = loops
  // Not all of a bot's steps are traced, and an empty body has none.
  const wentRound = ({ body }: Loop) => reached(body) || tree.childrenOf(body).length === 0
  if (!first || course.bots || loops.some(wentRound)) return ''
  return ` The loop on line ${source.place(headOf(first)).line} did not go round even once.`
}

/** What ended an attempt, without the search for its cause. */
export function nameFailure(program: Program, attempt: Attempt, stop: Stop): Omit<Miss, 'message'> {
  const { kind, title } = symptomOf(
    program,
    attempt,
    stop,
    program.script.sites[stop.site] ?? NOWHERE,
  )
  return { kind, title }
}

/** A `certain` symptom is its own cause. */
type Symptom = Miss & Finding & { readonly certain?: boolean }

function symptomOf(program: Program, attempt: Attempt, stop: Stop, span: Span): Symptom {
  const { course, level, tree } = program
  if (stop.why === 'limit') {
    const message = explainLimit(program, stop)
    return { kind: 'limit', title: 'Stopped', ...span, message }
  }
  if (stop.why === 'threw') return explainError(program, attempt, stop, span)
  if (attempt.refusal) {
    return { kind: 'rule', title: 'Not allowed', ...span, message: attempt.refusal, certain: true }
  }
  const miss = { ...course.explainMiss(attempt.view, attempt.called, attempt.events), ...span }
  if (tree.root.body.length > 0) return miss
  const [chip = ''] = level.palette
  const first = chip.includes('(') ? chip : `${level.commands[0] ?? ''}()`
  const message = `The program is empty. To begin, click a command, or type one such as \`${first};\`.`
  return { ...miss, message }
}

function explainError(
  { tree, course, level }: Program,
  attempt: Attempt,
  { name, message }: Extract<Stop, { why: 'threw' }>,
  span: Span,
): Symptom {
  const error = {
    kind: name === 'SyntaxError' && span.to === 0 ? 'syntax' : 'runtime',
    title: 'Error',
    certain: true,
  }
  const [, unknown] = /^'?(.+?)'? is not defined$/.exec(message) ?? []
  const unquoted = unknown && explainUnquoted(tree, unknown, attempt)
  if (unquoted) return { ...error, ...unquoted }
  const found = unknown && explainUnknownName(tree, unknown, span.from, course, level)
  if (found)
    return {
      ...error,
      ...found,
      ...(found.ruledOut && { kind: 'rule', title: 'Not on this level' }),
    }
  const [pattern, plain] = ERRORS.find(([known]) => known.test(message)) ?? []
  const words =
    pattern && plain
      ? message.replace(pattern, plain)
      : `The program stopped with an error: ${shorten(message, 120)}`
  return { ...error, ...span, message: words }
}
