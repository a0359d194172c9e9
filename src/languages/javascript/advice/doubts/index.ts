import type { AnyNode } from 'acorn'
import type { CommandInfo } from '../../../../games/kit/course'
import { spanOf, type Finding } from '../../../../judge/advice/finding'
import type { Tree } from '../../analysis/tree'
import * as arrays from './arrays'
import * as calls from './calls'
import type { Check } from './check'
import * as conditions from './conditions'
import * as loops from './loops'
import * as variables from './variables'

/** Valid JavaScript that seldom means what a learner thinks. A node gets the first that finds something. */
const WARNINGS: readonly Check[] = [
  calls.missingBrackets,
  calls.extraValue,
  calls.multipliedCommand,
  calls.actionAsQuestion,
  calls.unusedAnswer,
  calls.missingValue,
  loops.countAsCondition,
  loops.wrongCounter,
  loops.sharedCounter,
  loops.counterNeverChanges,
  loops.doAfterHead,
  conditions.emptyBody,
  conditions.elseThatAsks,
  conditions.swappedOperator,
  conditions.arrowAsComparison,
  conditions.indentedWithoutBraces,
  conditions.storesInCondition,
  conditions.quotedAnswer,
  conditions.commaInCondition,
  variables.comparesForNothing,
  variables.sumForNothing,
  variables.namelessVariable,
  variables.twoFunctionsOfOneName,
  variables.noFirstValue,
  arrays.pushNotCalled,
  arrays.pushStored,
]

/** These are often meant, so they get no note. They are mentioned only as the cause of a failure. */
const SUSPICIONS: readonly Check[] = [
  variables.hidesCommand,
  variables.madeAgainInside,
  variables.storedInMisspeltName,
  arrays.unknownPart,
  loops.inForOf,
  loops.twoWaitingLoops,
  loops.countsTheWrongWay,
]

/** Enough to explain a failure, and few enough that a huge program is checked quickly. */
const MAX_DOUBTS = 20

const isWhole = ({ type }: AnyNode) => /(Statement|Declaration)$/.test(type)

function findWith(checks: readonly Check[], tree: Tree, commands: readonly CommandInfo[]) {
  const commandAt = (node: AnyNode) =>
    node.type === 'Identifier' && tree.isFree(node)
      ? commands.find(({ name }) => name === node.name)
      : undefined
  const doubts: Finding[][] = []
  for (const node of tree.nodes) {
    const around = { tree, parent: tree.parentOf(node), commands, commandAt }
    for (const check of checks) {
      const found = check(node, around)
      if (!found || (Array.isArray(found) && found.length === 0)) continue
      const hasBody = isWhole(node) && node.type !== 'EmptyStatement'
      const governs = spanOf(hasBody ? node : (tree.enclosing(node, isWhole) ?? node))
      doubts.push([found].flat().map((finding) => ({ governs, ...finding })))
      break
    }
    if (doubts.length === MAX_DOUBTS) break
  }
  return doubts.flat().sort((a, b) => a.from - b.from)
}

/** None of them fails a program. Several at one place are other ways to mend the same thing. */
export const findWarnings = (tree: Tree, commands: readonly CommandInfo[]): Finding[] =>
  findWith(WARNINGS, tree, commands)

export const findSuspicions = (tree: Tree, commands: readonly CommandInfo[]): Finding[] =>
  findWith(SUSPICIONS, tree, commands)
