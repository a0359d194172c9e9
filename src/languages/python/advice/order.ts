import { range } from '../../../base/lists'
import {
  contains,
  editing,
  guess,
  indentAt,
  insertion,
  lineAround,
  quote,
  removal,
  sure,
  withOwnLine,
  type Finding,
} from '../../../judge/advice/finding'
import type { Edit, Span } from '../../../shared/programs'
import { blocksOf } from '../analysis/influence'
import {
  calledName,
  is,
  isRead,
  parametersOf,
  placeOfName,
  type Node,
  type Reading,
  type Tree,
} from '../analysis/tree'
import { lineAbove, linesOf, reindent } from './lines'

// Lines that are right in themselves, but run at the wrong time or not at all.

/** The blocks nearest to the failure are tried, with up to this many lines moved at once. */
const MAX_BLOCKS = 12
const MAX_LINES = 6
const MAX_FUNCTIONS = 3

/** `failure` is the place where the attempt ended. */
export function findUncalled(tree: Tree, failure: Span, didNothing: boolean): Finding[] {
  const { text, root } = tree
  // A call inside the function itself never sets it going.
  const isUncalled = (own: Node) =>
    tree.variableOf(own)?.mentions.every((use) => !isRead(use) || contains(own, use))
  const uncalled = root.body.filter((node) => is(node, 'FunctionDef')).filter(isUncalled)
  return uncalled.slice(0, MAX_FUNCTIONS).flatMap((own) => {
    const values = parametersOf(own).map(() => '1')
    const call = `${own.name}(${values.join(', ')})`
    const message =
      values.length > 0
        ? `This function is never used. Its commands happen only when you call it, with a value between the round brackets of ${quote(`${own.name}()`)}.`
        : `This function is never used. Its commands happen only when you write ${quote(call)} below it, with no indent.`
    const finding = { ...placeOfName(text, own, own.name), message }
    const later = root.body.filter(({ from }) => from >= own.to)
    const before = new Set(
      [later.find((line) => contains(line, failure)), later[0], later.at(-1)].flatMap(
        (line) => line ?? [],
      ),
    )
    const calls = [
      insertion(text.length, `${text.endsWith('\n') ? '' : '\n'}${call}\n`),
      ...[...before].map(({ from }) => lineAbove(text, from, call)),
    ]
    // Only the learner knows what values the function should get.
    const tried = calls.map((edit) =>
      values.length > 0
        ? { ...finding, probe: [edit] }
        : { ...finding, fix: editing(`Add ${quote(call)}`, [edit]) },
    )
    return didNothing ? [...tried, sure(finding)] : tried
  })
}

/** The attempt ended with a command such as a shot, and the program had more to do. */
export function findCommandsAfterTheEnd(
  { tree, commands }: Reading,
  failure: Span,
  finalCommands: readonly string[],
): Finding[] {
  const { text } = tree
  const isFinal = (line: Node) =>
    is(line, 'Expr') &&
    finalCommands.includes(commands.get(calledName(line.value) ?? '')?.name ?? '')
  const statement = tree.nodes.find((node) => node.from === failure.from && isFinal(node))
  const block =
    statement?.parent && blocksOf(statement.parent).find((lines) => lines.includes(statement))
  const last = block?.findLast(
    (line) => !is(line, 'FunctionDef') && /\w\(/.test(tree.textOf(line).replaceAll('print(', '')),
  )
  if (!statement || !last || last.from <= statement.from) return []

  const message = `${quote(tree.textOf(statement))} ends the attempt, so the commands after it never happen.`
  const taken = removal(withOwnLine(text, statement))
  const put = insertion(
    lineAround(text, last.to).to,
    `\n${indentAt(text, last.from)}${tree.textOf(statement)}`,
  )
  const fix = isFinal(last)
    ? editing('Take this one out', [taken])
    : editing('Move it to the end', [taken, put])
  return [sure({ ...failure, message, fix })]
}

/** Guesses at lines that belong on the other side of the edge of a block. */
export function findMisplacedLines(tree: Tree, failure: Span): Finding[] {
  const away = ({ from, to }: Span) => Math.max(from - failure.from, failure.from - to, 0)
  return tree.nodes
    .filter((node) => is(node, 'If', 'While', 'For', 'FunctionDef') && !tree.isElif(node))
    .sort((a, b) => away(a) - away(b))
    .slice(0, MAX_BLOCKS)
    .flatMap((shape) => movesAround(tree, shape))
    .sort((a, b) => a.rank - b.rank)
    .map(({ finding }) => finding)
}

/** A change of indent alone is the likeliest, and a smaller move is likelier than a larger. */
function movesAround(tree: Tree, shape: Node): { rank: number; finding: Finding }[] {
  const { text } = tree
  const siblings =
    (shape.parent && blocksOf(shape.parent).find((lines) => lines.includes(shape))) ?? []
  const index = siblings.indexOf(shape)
  const [first = [], last] = [blocksOf(shape)[0], lastBlockOf(tree, shape)]
  const [outer, inner] = [indentAt(text, shape.from), indentAt(text, last[0]?.from ?? 0)]
  if (index < 0 || inner.length <= outer.length) return []
  const name = is(shape, 'If') ? '`if`' : is(shape, 'FunctionDef') ? 'function' : 'loop'
  const all = linesOf(text)

  function move(
    rank: number,
    nodes: readonly Node[],
    words: MoveWords,
    edits: (span: Span) => Edit[],
  ) {
    const [start, end] = [nodes[0], nodes.at(-1)]
    if (!start || !end || nodes.some((node) => is(node, 'FunctionDef'))) return []
    const span = { from: lineAround(text, start.from).from, to: lineAround(text, end.to).to }
    const { message, label } = words(name, nodes.length)
    return {
      rank,
      finding: guess({ ...tree.headOf(start), message, fix: editing(label, edits(span)) }),
    }
  }
  const shifted = (indent: string) => (span: Span) =>
    reindent(
      all.filter((line) => contains(span, line)),
      indent,
    )
  const carried = (to: number, indent: string) => (span: Span) => {
    const lines = tree
      .textOf(span)
      .replace(new RegExp(`^${indentAt(text, span.from)}`, 'gm'), indent)
    return [removal(withOwnLine(text, span)), insertion(lineAround(text, to).from, `${lines}\n`)]
  }
  const after = siblings.slice(index + 1)
  const top = first[0]?.from ?? shape.from
  // No move leaves a block empty.
  return [
    ...range(Math.min(last.length - 1, MAX_LINES)).flatMap((more) =>
      move(more, last.slice(-more - 1), WORDS.after, shifted(outer)),
    ),
    ...range(Math.min(after.length, MAX_LINES)).flatMap((more) =>
      move(more, after.slice(0, more + 1), WORDS.end, shifted(inner)),
    ),
    move(0.5, first.slice(0, -1).slice(0, 1), WORDS.before, carried(shape.from, outer)),
    move(0.5, siblings.slice(0, index).slice(-1), WORDS.start, carried(top, indentAt(text, top))),
  ].flat()
}

function lastBlockOf(tree: Tree, shape: Node): readonly Node[] {
  const block = blocksOf(shape).findLast((lines) => lines.length > 0) ?? []
  return block[0] && tree.isElif(block[0]) ? lastBlockOf(tree, block[0]) : block
}

/** `name` is that of the shape, and `count` is how many statements move. */
type MoveWords = (name: string, count: number) => { message: string; label: string }

const WORDS = {
  after: (name, count) =>
    count === 1
      ? {
          message: `This line is indented, so it is inside the ${name}. It belongs after it.`,
          label: `Move it out of the ${name}`,
        }
      : {
          message: `This line and those after it are indented, so they are inside the ${name}. They belong after it.`,
          label: `Move them out of the ${name}`,
        },
  end: (name, count) =>
    count === 1
      ? {
          message: `This line is outside the ${name}. Indent it to put it inside.`,
          label: `Move it into the ${name}`,
        }
      : {
          message: `This line and those after it are outside the ${name}. Indent them to put them inside.`,
          label: `Move them into the ${name}`,
        },
  before: (name) => ({
    message: `This line is inside the ${name}. It belongs above it.`,
    label: `Move it out of the ${name}`,
  }),
  start: (name) => ({
    message: `This line is outside the ${name}. It belongs inside, as its first line.`,
    label: `Move it into the ${name}`,
  }),
} satisfies Record<string, MoveWords>
