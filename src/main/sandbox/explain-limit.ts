import type { Remark, Span } from '../../shared/programs'
import { headOf } from '../programs/instrument'
import type { Program } from '../programs/read-program'
import { isLoop, type Tree } from '../programs/tree'
import type { Attempt } from './attempt'
import { LIMIT_MESSAGES, LIMITS } from './limits'
import type { Stop } from './referee'

export function explainLimit(
  { tree, course, script }: Program,
  attempt: Attempt,
  { limit, site }: Extract<Stop, { why: 'limit' }>,
): string {
  const span = script.sites[site]
  const inLoop = span && isLoopHead(tree, span)
  if (!inLoop || (limit !== 'steps' && limit !== 'commands')) return LIMIT_MESSAGES[limit]
  const recent = attempt.called.slice(-LIMITS.commands / 2)
  const acts = course.commands.some(({ name, kind }) => kind === 'action' && recent.includes(name))
  if (limit === 'steps') {
    return 'This loop never ends, or goes round far too many times. Something in it must make its question false.'
  }
  return acts
    ? 'This loop never ends: it goes round and round, and its question never becomes false.'
    : 'This loop never ends, since nothing in it changes the answer to its question.'
}

/** For the watchdog, which on a slow computer can end a plain endless loop before its count does. */
export function explainTimeOut({ tree, source }: Program, span: Span): Remark {
  const message = isLoopHead(tree, span)
    ? 'This loop never ends, or takes far too long.'
    : LIMIT_MESSAGES.time
  return source.remark({ ...span, message })
}

const isLoopHead = (tree: Tree, { from }: Span) =>
  tree.nodes.some((node) => isLoop(node) && headOf(node).from === from)
