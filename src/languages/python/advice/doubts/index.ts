import type { Finding } from '../../../../judge/advice/finding'
import { enclosing, is, spanOf, type Reading } from '../../analysis/tree'
import {
  appendMisused,
  countedCommand,
  missingBrackets,
  misusedCommand,
  storedUncalled,
} from './calls'
import type { Check } from './check'
import { halfAComparison, quotedAnswer } from './conditions'
import { counterNeverChanges, twoWaitingLoops } from './loops'
import { hidesCommand, signsSwapped, storesInItsOwn, storesNothing } from './variables'

/** Valid Python that seldom means what a learner thinks. A node gets the first that finds something. */
const WARNINGS = [
  missingBrackets,
  countedCommand,
  misusedCommand,
  storesNothing,
  signsSwapped,
  halfAComparison,
  quotedAnswer,
  appendMisused,
]

/** These are often meant, so they get no note. They are mentioned only as the cause of a failure. */
const SUSPICIONS = [
  hidesCommand,
  storedUncalled,
  storesInItsOwn,
  counterNeverChanges,
  twoWaitingLoops,
]

/** Enough to explain a failure, and few enough that a huge program is checked quickly. */
const MAX_DOUBTS = 20

function findWith(checks: readonly Check[], reading: Reading): Finding[] {
  const doubts: Finding[][] = []
  for (const node of reading.tree.nodes) {
    for (const check of checks) {
      const found = check(node, reading)
      if (!found) continue
      const isStatement = node.site !== undefined && !is(node, 'Call')
      const statement = isStatement
        ? node
        : enclosing(node, 'Expr', 'Assign', 'Return', 'If', 'While', 'For')
      doubts.push(
        [found].flat().map((finding) => ({ governs: spanOf(statement ?? node), ...finding })),
      )
      break
    }
    if (doubts.length === MAX_DOUBTS) break
  }
  return doubts.flat()
}

export const findWarnings = (reading: Reading): Finding[] => findWith(WARNINGS, reading)
export const findSuspicions = (reading: Reading): Finding[] => findWith(SUSPICIONS, reading)
