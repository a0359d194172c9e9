import { describeBatch } from '../../shared/bots'
import { oneLine } from './output'
import { markOf, type Note, type Outcome, type Problem } from './run-rows'

export interface Table {
  readonly heading: string
  entry(file: string, outcome: Outcome): string
}

const BAR_WIDTH = 30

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
    entry(file, outcome) {
      const { won, attempts, stars, problem, notes } = markOf(outcome)
      const remark = problem ?? notes[0]
      const why = remark ? tell(remark) : ''
      return layOut(file, problem?.kind ?? 'passed', `${won}/${attempts}`, `${stars}`, why)
    },
  }
}

/** For each bot: its rate, a chart of how its games ended, and the first that it lost. */
export const botCharts: Table = {
  heading: '',
  entry(file, outcome) {
    const { played = 0, outcomes = [], problem, stopped, notes } = markOf(outcome)
    if (!outcome.ok || outcome.value.type !== 'batch') {
      return `${oneLine(`${file}: ${problem?.message ?? ''}`)}\n`
    }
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
    const lines = [
      `${file}: ${describeBatch(outcome.value.batch).summary}`,
      ...details.map((line) => `  ${line}`),
    ]
    return `${lines.map(oneLine).join('\n')}\n`
  },
}
