import { isEndless } from '../analysis/endless-loops'
import { headOf } from '../engine/instrument'
import type { Program } from '../read-program'
import { isLoop } from '../analysis/tree'
import { BOT_LIMITS, LIMITS, type Limit } from '../../../judge/limits'
import type { Stop } from '../../../judge/referee'

const count = (number: number) => number.toLocaleString('en')

/** Each is true of any program that passes its limit, even one that would have ended. */
const PASSED: Record<Limit, string> = {
  steps: `The program passed its limit of ${count(LIMITS.steps)} steps.`,
  commands: `The program passed its limit of ${count(LIMITS.commands)} commands.`,
  commandsInAGame: `The bot passed its limit of ${count(BOT_LIMITS.commands)} commands in one game.`,
  turns: `The game was still going after ${count(BOT_LIMITS.turns)} turns, which is the limit. Is the bot going round in circles?`,
  questions: `The bot keeps asking questions: over ${count(BOT_LIMITS.questionsInATurn)} in one turn, which is the limit. Each round of its loop needs an action.`,
  output: `The program printed over ${count(LIMITS.printedLines)} lines, which is the limit.`,
  memory: `The program used up all ${LIMITS.megabytes} MB of its memory. Look for something that grows and grows.`,
  stack:
    'The program passed its limit of calls inside one another, which is a few thousand. If a function keeps calling itself, give it an `if` that ends it sooner.',
  time: 'The program ran out of time.',
  timeInAGame: 'The bot ran out of time for the whole game. It must think less in each turn.',
}

/** Names the limit that a program passed. A loop is called endless only if its code shows that it is. */
export function explainLimit(
  { tree, script, commands }: Program,
  { limit, site }: Extract<Stop, { why: 'limit' }>,
): string {
  const passed = PASSED[limit]
  if (!['steps', 'commands', 'output', 'time'].includes(limit)) return passed
  const from = script.sites[site]?.from
  const loop = tree.nodes.filter(isLoop).find((node) => headOf(node).from === from)
  if (!loop) return limit === 'time' ? `${passed} It was still busy with this line.` : passed
  if (!isEndless(tree, loop, commands))
    return `${passed} This loop was still going round. Does it go round more often than you meant?`
  return limit === 'time'
    ? `${passed} Nothing in this loop changes the answer to its question.`
    : `This loop never ends, since nothing in it changes the answer to its question. ${passed}`
}
