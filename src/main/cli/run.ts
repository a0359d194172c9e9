import { itemAt } from '../../base/lists'
import { fail, ok } from '../../base/result'
import { describeRate } from '../../shared/bots'
import { readHandIns, UniqueNames, type HandIn } from '../../shared/hand-ins/read'
import { describeUnmarked } from '../../shared/hand-ins/words'
import { decodeProgram } from '../../host/formats/program-file'
import { markProgram, type Target } from '../../host/jobs/mark-program'
import { SlowQueries } from '../../host/jobs/query'
import { Sandbox } from '../../host/jobs/sandbox'
import { causeOf } from '../../base/system-error'
import { startWorker } from '../workers'
import { EXIT_BAD_INPUT, EXIT_FAILED, InputError, print, printJson } from './output'
import { findSources } from './program-files'
import { Progress } from './progress'
import { markOf, UNREADABLE, type Mark, type Outcome } from './run-rows'
import { botCharts, tableOf } from './run-table'
import { chooseLanguage, chooseSeconds, chooseTarget, type RunOptions } from './run-target'
import { languageOfFile, type LanguageId } from '../../shared/languages'

export async function run(names: string[], options: RunOptions): Promise<void> {
  const sandbox = new Sandbox(startWorker, chooseSeconds(options))
  const language = chooseLanguage(options)
  const target = await chooseTarget(options)
  const handIns = await readHandIns(await findSources(names), 'program')
  if (!handIns.ok) throw new InputError(handIns.error)
  const uniqueNames = new UniqueNames()
  const files = handIns.value.map((handIn) => ({ ...handIn, file: uniqueNames.take(handIn.path) }))
  const table = target.series ? botCharts : tableOf(files.map(({ file }) => file))
  const progress = new Progress()
  const bestRate = options.json ? '' : describeBestRate(target)

  const marks: Mark[] = []
  if (!options.json) print(table.heading)
  for (const { file, ...handIn } of files) {
    const which = files.length > 1 ? ` for program ${marks.length + 1} of ${files.length}` : ''
    const marked = await markHandIn(sandbox, target, { ...handIn, language }, (played) =>
      progress.show(`Played ${played} of ${target.series?.games ?? 0} games${which}`),
    )
    const mark = markOf(marked)
    progress.clear()
    if (options.json) printJson({ file, level: options.level, ...mark })
    else print(table.entry(file, marked))
    if (marks.push(mark) < files.length) progress.show(`Checked ${marks.length} of ${files.length}`)
  }
  const passed = marks.filter((mark) => mark.passed).length
  const unmarked = marks.filter(({ problem }) => problem?.kind === UNREADABLE).length
  if (!options.json) {
    print(`\n${passed} of ${marks.length} passed ${options.level}.\n`)
    if (unmarked > 0) print(`${describeUnmarked(unmarked)}\n`)
    print(await bestRate)
  }
  if (unmarked > 0) process.exitCode = EXIT_BAD_INPUT
  else if (passed < marks.length) process.exitCode = EXIT_FAILED
}

async function markHandIn(
  sandbox: Sandbox,
  target: Target,
  { path, contents, language }: HandIn & { language: LanguageId | undefined },
  onprogress: (played: number) => void,
): Promise<Outcome> {
  const code = contents.ok ? decodeProgram(contents.value, path) : contents
  if (!code.ok) return code
  try {
    const program = { code: code.value, language: language ?? languageOfFile(path) ?? 'javascript' }
    const marked = await markProgram(sandbox, target, program, { onprogress })
    return marked ? ok(marked) : fail('It was not checked.')
  } catch (error) {
    return fail(`It cannot be checked: ${causeOf(error)}.`)
  }
}

/** One game has no rate to stand beside it. */
async function describeBestRate({ course, level, series }: Target): Promise<string> {
  if (!series || series.games === 1 || !course.bots?.bestRate) return ''
  const best = await new SlowQueries(startWorker).findBestRate({
    course: course.id,
    setup: itemAt(level.setups, 0),
  })
  return best.ok
    ? `Best possible: ${describeRate(best.value.win)}. ${best.value.terms}\n`
    : `Best possible: not known. ${best.error}\n`
}
