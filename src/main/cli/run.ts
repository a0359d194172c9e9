import { itemAt } from '../../games/kit/lists'
import { describeRate } from '../../shared/bots'
import { findBestRate } from '../queries/best-rate'
import { Sandbox } from '../sandbox'
import { causeOf } from '../system-error'
import { EXIT_BAD_INPUT, EXIT_FAILED, print, printJson } from './output'
import { findPrograms, readProgramFile } from './program-files'
import { Progress } from './progress'
import { markOfBatch, markOfVerdict, unreadable, UNREADABLE, type Mark } from './run-rows'
import { botCharts, tableOf } from './run-table'
import { chooseTarget, chooseTimeLimits, type RunOptions, type Target } from './run-target'

export async function run(names: string[], options: RunOptions): Promise<void> {
  const sandbox = new Sandbox(chooseTimeLimits(options))
  const target = await chooseTarget(options)
  const files = await findPrograms(names)
  const table = target.series ? botCharts : tableOf(files)
  const progress = new Progress()
  const bestRate = options.json ? '' : describeBestRate(target)

  const marks: Mark[] = []
  if (!options.json) print(table.heading)
  for (const file of files) {
    const which = files.length > 1 ? ` for program ${marks.length + 1} of ${files.length}` : ''
    const mark = await markFile(sandbox, target, file, (played, games) =>
      progress.show(`Played ${played} of ${games} games${which}`),
    )
    progress.clear()
    if (options.json) printJson({ file, level: options.level, ...mark })
    else print(table.entry(file, mark))
    if (marks.push(mark) < files.length) progress.show(`Checked ${marks.length} of ${files.length}`)
  }
  const passed = marks.filter((mark) => mark.passed).length
  if (!options.json) {
    print(`\n${passed} of ${marks.length} passed ${options.level}.\n`)
    print(await bestRate)
  }
  if (marks.some(({ problem }) => problem?.kind === UNREADABLE)) process.exitCode = EXIT_BAD_INPUT
  else if (passed < marks.length) process.exitCode = EXIT_FAILED
}

async function markFile(
  sandbox: Sandbox,
  { course, level, series }: Target,
  file: string,
  onprogress: (played: number, games: number) => void,
): Promise<Mark> {
  const code = await readProgramFile(file)
  if (!code.ok) return unreadable(`It cannot be read: ${code.error}.`)
  const job = { course: course.id, level, code: code.value }
  try {
    if (series) {
      const batch = await sandbox.playGames({ ...job, ...series }, (played) =>
        onprogress(played, series.games),
      )
      if (batch) return markOfBatch(batch, series.deal)
    } else {
      const verdict = await sandbox.check(job)
      if (verdict) return markOfVerdict(verdict)
    }
    return unreadable('It was not checked.')
  } catch (error) {
    return unreadable(`It cannot be checked: ${causeOf(error)}.`)
  }
}

/** One game has no rate to stand beside it. */
async function describeBestRate({ course, level, series }: Target): Promise<string> {
  if (!series || series.games === 1 || !course.bots?.bestRate) return ''
  const best = await findBestRate({ course: course.id, setup: itemAt(level.setups, 0) })
  return best.ok
    ? `Best possible: ${describeRate(best.value.win)}. ${best.value.terms}\n`
    : `Best possible: not known. ${best.error}\n`
}
