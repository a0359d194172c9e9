import { printable } from './output'

/** The `kind` of a file that never reached the sandbox. */
export const UNREADABLE = 'unreadable'

interface Note {
  readonly line: number | null
  readonly column: number | null
  readonly message: string
}

/** A line of `turnstone run --json`. */
export interface Row {
  readonly file: string
  readonly level: string
  readonly passed: boolean
  readonly attempts: number
  readonly won: number
  readonly problem: (Note & { readonly kind: string }) | null
  readonly stars: number
  readonly notes: readonly Note[]
}

const oneLine = (text: string): string => printable(text).replaceAll('\n', '\\n')

/** Its widths depend only on the names, so each line can be printed as soon as it is known. */
export function tableOf(files: readonly string[]): { heading: string; line(row: Row): string } {
  const names = files.reduce(
    (widest, file) => Math.max(widest, oneLine(file).length),
    'Program'.length,
  )
  const widths = [names, 'unreadable'.length, '4096/4096'.length, 'Stars'.length]
  const layOut = (...cells: string[]) =>
    `${cells
      .map((cell, column) => oneLine(cell).padEnd(widths[column] ?? 0))
      .join('  ')
      .trimEnd()}\n`
  return {
    heading: layOut('Program', 'Result', 'Won', 'Stars', 'Why'),
    line({ file, won, attempts, stars, problem, notes }) {
      const remark = problem ?? notes[0]
      const why = remark ? `${remark.line ? `Line ${remark.line}: ` : ''}${remark.message}` : ''
      return layOut(file, problem?.kind ?? 'passed', `${won}/${attempts}`, `${stars}`, why)
    },
  }
}
