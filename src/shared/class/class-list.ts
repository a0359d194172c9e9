import { isEqual } from 'es-toolkit'
import Papa from 'papaparse'
import { range } from '../../base/lists'
import { fail, ok, type Result } from '../../base/result'
import { decodeText, GARBLED, lineAndColumn, mayBeGarbled, SAVE_AS_UTF8 } from '../../base/text'
import { MEGABYTE } from '../files'
import { identify } from '../hand-ins/identify'
import { LIST_TOO_LONG, MAX_CLASS_LIST } from '../hand-ins/limits'

export const MAX_LIST_BYTES = MEGABYTE
const MAX_COLUMNS = 100
/** A school's export may have a title and a few lines of its own above the headings. */
const ROWS_ABOVE_HEADINGS = 10
const TOO_LARGE = 'A class list may be 1 MB at most.'

/** A pasted list or a spreadsheet, as cells. */
export interface ClassList {
  /** Each column's heading or, where there are none, its first cell. */
  readonly columns: readonly string[]
  readonly rows: readonly (readonly string[])[]
  /** The columns that seem to hold the name, in the order in which it is written. */
  readonly nameColumns: readonly number[]
}

const WHOSE = "((pupil|student|learner|child|legal|preferred|full|display)(’s|'s|s)?[ _]?)?"
const heading = (words: string) => new RegExp(`^${WHOSE}(${words})(\\(s\\)|s)?:?$`, 'i')
const FIRST_NAME = heading('(first|given|fore|christian)[ _]?name|first|vorname|prénom|nombre')
const LAST_NAME = heading('(last|family|sur)[ _]?name|last|nachname|apellido')
const NAME = heading('name|nom|pupil|student|learner')

/** The text of a list's file. A failure is sentences. */
export function decodeClassList(name: string, bytes: Uint8Array): Result<string, string> {
  if (bytes.length > MAX_LIST_BYTES) return fail(TOO_LARGE)
  if (!['data', 'program'].includes(identify(name, bytes))) {
    return fail(`${name} is not plain text. Save it as CSV, or copy the names and paste them.`)
  }
  const text = decodeText(bytes)
  const garbled = mayBeGarbled(bytes) ? text.indexOf(GARBLED) : -1
  if (garbled < 0) return ok(text)
  return fail(`${name}, line ${lineAndColumn(text, garbled).line}: ${SAVE_AS_UTF8}`)
}

/** Reads names one to a line, or rows with commas, semicolons or tabs. A failure is a sentence. */
export function readClassList(text: string): Result<ClassList, string> {
  if (text.length > MAX_LIST_BYTES) return fail(TOO_LARGE)
  // Excel names its separator on a line of its own, when it is asked to.
  const body = text.replace(/^sep=.$/im, '')
  const { data, errors } = Papa.parse<string[]>(body, {
    delimiter: commonestDelimiter(body),
    skipEmptyLines: 'greedy',
    transform: (cell) => cell.replace(/\s+/g, ' ').trim(),
  })
  const unclosed = errors.find(({ code }) => code === 'MissingQuotes')
  if (unclosed) {
    const { line } = lineAndColumn(body, unclosed.index ?? 0)
    return fail(`Line ${line} has a quotation mark that is never closed.`)
  }
  if (data.length > MAX_CLASS_LIST + ROWS_ABOVE_HEADINGS) return fail(LIST_TOO_LONG)

  const width = Math.min(MAX_COLUMNS, Math.max(0, ...data.map((row) => row.length)))
  const at = data.slice(0, ROWS_ABOVE_HEADINGS).findIndex((row) => headedName(row).length > 0)
  const headings = data[at]
  // A list of several pages has its headings on each.
  const rows = data.slice(at + 1).filter((row) => !isEqual(row, headings))
  return ok({
    columns: range(width).map((column) => (headings ?? rows[0])?.[column] ?? ''),
    rows,
    nameColumns: headings ? headedName(headings) : likelyName(rows, width),
  })
}

/** The names in some columns. A row that has none, such as a rule of dashes, is passed over. */
export const namesIn = ({ rows }: ClassList, columns: readonly number[]): string[] =>
  rows
    .map((row) => columns.flatMap((column) => row[column] || []).join(' '))
    .filter((name) => /[\p{L}\p{N}]/u.test(name))

/** The library's own guess gives up on a list that has a title above it. */
function commonestDelimiter(text: string): string {
  const lines = text.replace(/"[^"]*"/g, '').split('\n')
  const linesWith = (mark: string) => lines.filter((line) => line.includes(mark)).length
  return ['\t', ';', ','].sort((a, b) => linesWith(b) - linesWith(a))[0] ?? ','
}

function headedName(row: readonly string[]): number[] {
  const [first = -1, last = -1, whole = -1] = [FIRST_NAME, LAST_NAME, NAME].map((words) =>
    row.findIndex((cell) => words.test(cell)),
  )
  // Beside one part of a name, "Name" is the other part.
  return [first < 0 ? whole : first, last < 0 && first >= 0 ? whole : last].filter((at) => at >= 0)
}

/** With no headings, the first two columns that hold words, and no address, number or form. */
function likelyName(rows: readonly (readonly string[])[], width: number): number[] {
  if (width === 1) return [0]
  const isName = (cell = '') => /\p{L}/u.test(cell) && !/[@\d]/.test(cell)
  const holdsNames = (column: number) =>
    2 * rows.filter((row) => isName(row[column])).length > rows.length
  const columns = range(width).filter(holdsNames).slice(0, 2)
  return columns.length > 0 ? columns : [0]
}
