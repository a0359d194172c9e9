import { mapValues } from 'es-toolkit'
import { fail, type Result } from '../../base/result'
import { causeOf } from '../../base/system-error'
import { PupilMarker } from '../../host/class/pupil-marker'
import { openHandIn, outlineOf, workOfHandIn } from '../../host/class/pupil-work'
import { syllabusesOf } from '../../host/class/syllabuses'
import type { ProfileFile } from '../../host/formats/profile-file'
import { toCsv } from '../../host/formats/spreadsheet'
import { Sandbox } from '../../host/jobs/sandbox'
import { library as builtIn } from '../../host/library'
import type { MarkedWork, Syllabus } from '../../shared/class-calls'
import { spreadsheetOf, type MarksLine } from '../../shared/class/marks'
import { describeOlder, sortByPupil } from '../../shared/class/pupils'
import { oversized } from '../../shared/files'
import { readHandIns, UniqueNames, type HandIn } from '../../shared/hand-ins/read'
import { startWorker } from '../workers'
import { reportOn } from './class-report'
import { readPackFile } from './level-files'
import { EXIT_BAD_INPUT, InputError, oneLine, print, printJson } from './output'
import { findSources } from './program-files'
import { Progress } from './progress'

export interface ClassOptions {
  readonly pack?: string
  readonly json?: boolean
  readonly csv?: boolean
}

/** Judges pupils' hand-ins as the class screen does. */
export async function markClass(names: string[], options: ClassOptions): Promise<void> {
  const library = options.pack ? builtIn.with([await readPackFile(options.pack)]) : builtIn
  const marker = new PupilMarker(new Sandbox(startWorker))
  const { pupils, unreadable } = await readClass(names)
  const progress = new Progress()
  const lines: MarksLine[] = []
  const older: MarksLine[] = []
  for (const { label, newest, older: earlier } of pupils) {
    const file = newest.path
    try {
      const handIn = open(newest.contents)
      const marks = handIn.ok && (await marker.mark(workOfHandIn(handIn.value), library))
      if (!marks) throw new Error('it was stopped')
      lines.push({ label, file, marks })
      progress.clear()
      if (options.json) {
        const { name: pupil, work, problems } = marks
        const { saved } = newest.outline
        const replaces = earlier.map(({ path }) => path)
        printJson({ file, pupil, levels: mapValues(work, levelJson), saved, replaces, problems })
      }
      const reason = describeOlder(label, file)
      for (const { path } of earlier) older.push({ label: path, file: path, reason })
    } catch (error) {
      const reason = `It cannot be checked: ${causeOf(error)}.`
      for (const { path } of [newest, ...earlier])
        unreadable.push({ label: path, file: path, reason })
    }
    progress.show(`Checked ${lines.length} of ${pupils.length}`)
  }
  progress.clear()

  const all = [...lines, ...older, ...unreadable]
  const syllabuses = syllabusesOf(library).filter(({ hasStars }) => hasStars)
  if (options.json) for (const { file, reason } of unreadable) printJson({ file, problem: reason })
  else if (options.csv) printCsv(all, joined(syllabuses))
  else print(reportOn(all, joined(syllabuses)))
  if (unreadable.length > 0) process.exitCode = EXIT_BAD_INPUT
}

/** Only the outlines are held, since a class unpacks to many times its size. */
async function readClass(names: readonly string[]) {
  const handIns = await readHandIns(await findSources(names), 'profile')
  if (!handIns.ok) throw new InputError(handIns.error)
  const uniqueNames = new UniqueNames()
  const unreadable: MarksLine[] = []
  const profiles = handIns.value.flatMap(({ path: given, contents }) => {
    const [path, handIn] = [uniqueNames.take(given), open(contents)]
    if (handIn.ok) return { path, contents, outline: outlineOf(handIn.value) }
    unreadable.push({ label: path, file: path, reason: handIn.error })
    return []
  })
  return { pupils: sortByPupil(profiles), unreadable }
}

function open(contents: HandIn['contents']): Result<ProfileFile, string> {
  if (!contents.ok) return contents
  const tooLarge = oversized('It', contents.value.length, 'profile')
  return tooLarge ? fail(tooLarge) : openHandIn(contents.value)
}

const joined = (syllabuses: readonly Syllabus[]): Syllabus => ({
  id: '',
  game: '',
  levels: syllabuses.flatMap(({ levels }) => levels),
  hasStars: true,
})

function levelJson({ stars, recorded, language, runs, hints, last, failure }: MarkedWork) {
  return { stars, passed: stars > 0, recorded, language, runs, hints, last, ...failure }
}

/** `print` would spell out the returns that end its lines, so each cell is made safe instead. */
function printCsv(lines: readonly MarksLine[], syllabus: Syllabus): void {
  const rows = spreadsheetOf(lines, syllabus).map((row) =>
    row.map((cell) => (typeof cell === 'string' ? oneLine(cell) : cell)),
  )
  process.stdout.write(toCsv(rows))
}
