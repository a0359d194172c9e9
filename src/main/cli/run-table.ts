import { describeRate } from '../../shared/bots'
import { printable } from './output'
import type { Mark, Note, Problem } from './run-rows'

export interface Table {
  readonly heading: string
  entry(file: string, mark: Mark): string
}

const BAR_WIDTH = 30

const oneLine = (text: string): string => printable(text).replaceAll('\n', '\\n')

const tell = ({ line, message }: Note): string => `${line ? `Line ${line}: ` : ''}${message}`

/** Its widths depend only on the names, so each line can be printed as soon as it is known. */
export function tableOf(files: readonly string[]): Table {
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
    entry(file, { won, attempts, stars, problem, notes }) {
      const remark = problem ?? notes[0]
      const why = remark ? tell(remark) : ''
      return layOut(file, problem?.kind ?? 'passed', `${won}/${attempts}`, `${stars}`, why)
    },
  }
}

/** For each bot: its rate, a chart of how its games ended, and the first that it lost. */
export const botCharts: Table = {
  heading: '',
  entry(file, { won, attempts, played = 0, outcomes = [], problem, stopped, notes }) {
    if (played === 0) return `${oneLine(`${file}: ${problem?.message ?? ''}`)}\n`
    const width = Math.max(...outcomes.map(({ title }) => title.length))
    const inGame = (label: string, { game = 1, seed = '', ...note }: Problem) =>
      `${label} game ${game}, seed ${seed}. ${tell(note)}`
    const details = [
      ...outcomes.map(({ title, count }) => {
        const bar = '#'.repeat(Math.ceil((BAR_WIDTH * count) / played))
        return `${title.padEnd(width)}  ${`${count}`.padStart(`${played}`.length)}  ${bar}`
      }),
      ...(problem && problem.game !== stopped?.game ? [inGame('First lost:', problem)] : []),
      ...(stopped ? [inGame('Stopped in', stopped)] : []),
      ...notes.slice(0, 1).map(tell),
    ]
    const rate = played === attempts ? ` (${describeRate(won / attempts)})` : ''
    const lines = [
      `${file} won ${won} of ${attempts}${rate}`,
      ...details.map((line) => `  ${line}`),
    ]
    return `${lines.map(oneLine).join('\n')}\n`
  },
}
