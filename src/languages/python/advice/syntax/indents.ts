import { range } from '../../../../base/lists'
import { editing, insertion, quote, type Finding } from '../../../../judge/advice/finding'
import { indentStep, reindent, type Line } from '../lines'
import type { Diagnosis, SyntaxFailure } from './failure'

const MAX_LINES = 8
const TAB_WIDTHS = [4, 8, 2]

const opensBlock = (line: Line | undefined) => /:\s*(#.*)?$/.test(line?.code ?? '')
const codeOf = ({ from, to, indent }: Line) => ({ from: from + indent.length, to })
const keywordOf = (line: Line | undefined) => /^\w*/.exec(line?.code ?? '')?.[0] ?? ''

/** A line, and those after it that are indented at least as far. */
function runFrom({ lines }: SyntaxFailure, index: number, further = 0): Line[] {
  const depth = (lines[index]?.indent.length ?? 0) + further
  const end = lines.findIndex((line, at) => at > index && line.indent.length < depth)
  return lines.slice(index, end < 0 ? undefined : end)
}

/** The indents of the blocks that are open at a line, the innermost first. */
function openIndents({ lines }: SyntaxFailure, index: number): string[] {
  const indents: string[] = []
  for (const { indent } of lines.slice(0, index).reverse()) {
    if (indent.length < (indents.at(-1)?.length ?? Infinity)) indents.push(indent)
  }
  return [...new Set([...indents, ''])]
}

/** Ways to give a line one of some indents: alone, with its own block, or with all that line up with it. */
function shifting(
  failure: SyntaxFailure,
  index: number,
  indents: readonly string[],
  message: string,
): Finding[] {
  const line = failure.lines[index]
  if (!line) return []
  const runs = [[line], runFrom(failure, index, 1), runFrom(failure, index)]
  return runs.flatMap((run) =>
    indents
      .filter((indent) => indent !== line.indent)
      .map((indent) => ({
        ...codeOf(line),
        message,
        fix: editing('Line it up', reindent(run, indent)),
      })),
  )
}

export const tabsAmongSpaces: Diagnosis = ({ lines, reason, line }) => {
  const tabbed = lines.filter(({ indent }) => indent.includes('\t'))
  const spaced = lines.filter(({ indent }) => indent.includes(' '))
  if (!/indent|tabs/.test(reason) || tabbed.length === 0 || spaced.length === 0) return undefined
  const odd =
    tabbed.length === spaced.length ? [line] : tabbed.length < spaced.length ? tabbed : spaced
  const message =
    'Some lines are indented with tabs and some with spaces. They look alike, but Python cannot tell which line up.'
  return TAB_WIDTHS.map((width) => {
    const edits = tabbed.map(({ from, indent }) => ({
      from,
      to: from + indent.length,
      insert: indent.replaceAll('\t', ' '.repeat(width)),
    }))
    return {
      ...codeOf(odd.includes(line) ? line : (odd[0] ?? line)),
      message,
      fix: editing('Use spaces everywhere', edits),
    }
  })
}

export const missingIndent: Diagnosis = (failure) => {
  const { text, reason, lines } = failure
  if (!reason.startsWith('expected an indented block')) return undefined
  const headLine = Number(/line (\d+)/.exec(reason)?.[1] ?? 1)
  const headStart = text.split('\n', headLine - 1).reduce((sum, line) => sum + line.length + 1, 0)
  const at = lines.findIndex(({ from }) => from >= headStart)
  const [head, first] = [lines[at], lines[at + 1]]
  if (!head) return undefined
  const keyword = quote(keywordOf(head))
  const indent = head.indent + indentStep(text)
  if (!first || /^el(se|if)\b/.test(first.code)) {
    return [
      ...shifting(failure, at, openIndents(failure, at), `This ${keyword} is indented too far.`),
      {
        ...codeOf(head),
        message: `This ${keyword} has nothing under it. Put at least one indented command on the next line.`,
        probe: [insertion(head.to, `\n${indent}pass`)],
        certainty: 'sure',
      },
    ]
  }
  const message = `The commands that belong to the ${keyword} above must be indented, further than it is.`
  const run = runFrom(failure, at + 1)
  const counts = range(Math.min(run.length, MAX_LINES)).map((count) => count + 1)
  // The rest of the block may still show what its indent should be.
  const indents = new Set(
    [indent, ...run.slice(1, 2).map((line) => line.indent)].filter(
      (each) => each.length > head.indent.length,
    ),
  )
  return [
    ...[...indents].flatMap((each) =>
      counts.map((count) => ({
        ...codeOf(first),
        message,
        fix: editing(
          count === 1 ? 'Indent it' : `Indent ${count} lines`,
          reindent(run.slice(0, count), each),
        ),
      })),
    ),
    ...shifting(
      failure,
      at,
      openIndents(failure, at),
      `This ${keyword} is indented too far. It must be further left than its commands.`,
    ),
  ]
}

export const unevenIndent: Diagnosis = (failure) => {
  const { text, reason, lines, line, index } = failure
  const isExtra = reason === 'unexpected indent'
  if (!isExtra && !/^unindent does not|tabs/.test(reason)) return undefined
  const message = isExtra
    ? 'This line is indented, but the line above does not end in `:`. Line it up with the lines that it belongs with.'
    : 'This line’s indent matches none of the lines above. Line it up with the lines that it belongs with.'
  const own = shifting(failure, index, openIndents(failure, index), message)
  // Python complains of the first line that disagrees, but it may be an earlier one that is out.
  const earlier = isExtra
    ? index - 1
    : lines.findLastIndex(
        (other, at) =>
          at < index &&
          other.indent.length > line.indent.length &&
          (lines[at - 1]?.indent.length ?? 0) < line.indent.length,
      )
  const words =
    'This line is not lined up with those below it. The lines of one block all have the same indent.'
  const others = shifting(failure, earlier, [line.indent], words)
  const isUsual = line.indent.length % indentStep(text).length === 0
  const isOdd = (lines[earlier]?.indent.length ?? 0) % indentStep(text).length !== 0
  return isUsual && (isOdd || lines[index + 1]?.indent === line.indent) && !opensBlock(line)
    ? [...others, ...own]
    : [...own, ...others]
}

/** An `else` or an `elif` that does not line up with an `if`. */
export const strayElse: Diagnosis = (failure) => {
  const { lines, line, index, at } = failure
  const keyword = keywordOf(line)
  if (!/^el(se|if)$/.test(keyword) || at > line.from + line.indent.length) return undefined
  const start = lines.findLastIndex(
    (other, place) => place < index && /^(el)?if\b/.test(other.code),
  )
  const head = lines[start]
  if (!head)
    return {
      ...codeOf(line),
      message: `${quote(keyword)} comes only after an \`if\`, and there is none above it.`,
    }
  const ifs = lines
    .slice(0, index)
    .filter(({ code }) => /^(el)?if\b/.test(code))
    .slice(-3)
  const indents = new Set(ifs.map(({ indent }) => indent).reverse())
  const between = lines.findIndex(
    (other, place) => place > start && other.indent.length <= head.indent.length,
  )
  const inside = lines[start + 1]?.indent ?? ''
  return [
    ...shifting(
      failure,
      index,
      [...indents],
      `${quote(keyword)} must line up exactly with its \`if\`.`,
    ),
    ...(between > 0 && between < index
      ? shifting(
          failure,
          between,
          [inside],
          `This line ends the \`if\`, so the ${quote(keyword)} below has none. Indent it.`,
        )
      : []),
    {
      ...codeOf(line),
      message: `This ${quote(keyword)} has no \`if\`. It comes straight after the commands of one, and lines up with it.`,
    },
  ]
}

/** Such as a `return` that has slipped out of its function. */
export const jumpOutside: Diagnosis = (failure) => {
  const { reason, line, index } = failure
  const [, keyword] = /^'(return|break|continue)' (?:outside|not properly in)/.exec(reason) ?? []
  if (!keyword) return undefined
  const message = `\`${keyword}\` works only inside a ${keyword === 'return' ? 'function' : 'loop'}. Is it indented far enough?`
  const deeper = openIndents(failure, index).filter((indent) => indent.length > line.indent.length)
  return [...shifting(failure, index, deeper.reverse(), message), { ...codeOf(line), message }]
}
