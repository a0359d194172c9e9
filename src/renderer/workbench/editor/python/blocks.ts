import { lineAt, type Line } from '../planned-edit'

// Python's blocks are found by their indents alone, which a half-written program still has.

export const INDENT = '    '

export const isBlank = ({ text }: Line): boolean => !text.trim()
export const opensBlock = ({ text }: Line): boolean => /^[^#]*:\s*(#.*)?$/.test(text)
export const keywordOf = ({ text }: Line): string => /\w+/.exec(text)?.[0] ?? ''
export const isBranch = (line: Line): boolean => /^el(se|if)$/.test(keywordOf(line))

export const lineAbove = (code: string, { from }: Line): Line | undefined =>
  from > 0 ? lineAt(code, from - 1) : undefined
export const lineBelow = (code: string, { to }: Line): Line | undefined =>
  to < code.length ? lineAt(code, to + 1) : undefined

/** The indent of a statement that is put just below a line. */
export const indentBelow = (line: Line): string => line.indent + (opensBlock(line) ? INDENT : '')

/** The heads of the blocks that a line is in, the innermost first. */
export function headsAround(code: string, line: Line): Line[] {
  const heads: Line[] = []
  for (let above = lineAbove(code, line); above; above = lineAbove(code, above)) {
    if (!isBlank(above) && above.indent.length < (heads.at(-1) ?? line).indent.length)
      heads.push(above)
  }
  return heads
}

/** The last line of the block that a line opens or, with none, the line itself. */
export function endOfBlock(code: string, head: Line): Line {
  let last = head
  for (let line = opensBlock(head) && lineBelow(code, head); line; line = lineBelow(code, line)) {
    if (line.indent.length > head.indent.length) last = line
    else if (!isBlank(line)) break
  }
  return last
}

/** A line, and each `elif` and `else` that carries it on. */
export function branchesFrom(code: string, head: Line): Line[] {
  const branches = [head]
  for (const branch of branches) {
    const next = opensBlock(branch) && lineBelow(code, endOfBlock(code, branch))
    if (next && isBranch(next) && next.indent === head.indent) branches.push(next)
  }
  return branches
}

/** The `if` that an `elif` or an `else` belongs to. Any other line is its own. */
export function firstBranch(code: string, line: Line): Line {
  let first = line
  for (
    let above = lineAbove(code, line);
    above && isBranch(first);
    above = lineAbove(code, above)
  ) {
    if (!isBlank(above) && above.indent === line.indent) first = above
  }
  return first
}

/** Gives the first line this indent, and shifts the others along with it. */
export const reindent = (lines: string, indent: string): string =>
  lines.replace(new RegExp(`^[ \\t]{0,${lineAt(lines, 0).indent.length}}`, 'gm'), indent)
