import { counted } from '../../base/words'
import type { Syllabus } from '../../shared/class-calls'
import { dayOf, lastWorked, stuckOn, totalsOf, type MarksLine } from '../../shared/class/marks'
import { describeEffort, describeFailure, describeGroup, findStuck } from '../../shared/class/stuck'
import { oneLine } from './output'

/** What `turnstone class` prints for a person: the marks, who is stuck, and the files without marks. */
export function reportOn(lines: readonly MarksLine[], syllabus: Syllabus): string {
  const rows = lines.flatMap(({ label, marks }) => {
    if (!marks) return []
    const last = dayOf(lastWorked(marks, syllabus))
    const totals = totalsOf(marks, syllabus).map(String)
    return [[label, ...totals, last, stuckOn(marks, syllabus).join(' ')]]
  })
  const stuck = findStuck(lines, syllabus.levels).map(({ level, groups }) => [
    `${level.id} ${level.title}`,
    ...groups.flatMap((group) => [
      `  ${describeGroup(group)}`,
      ...group.pupils.map(
        ({ pupil, work }) =>
          `    ${pupil.label}: ${describeEffort(work)}. ${describeFailure(work)}`,
      ),
    ]),
  ])
  const notes = lines.flatMap(({ file, marks, reason = '' }) =>
    (marks?.problems ?? [reason]).map((note) => `${file}: ${note}`),
  )
  const parts = [
    rows.length > 0
      ? layOut([['Pupil', 'Passed', 'Stars', 'Last worked', 'Stuck on'], ...rows])
      : [],
    ...stuck,
    notes,
    [`${counted(rows.length, 'pupil')}, from ${counted(lines.length, 'file')}.`],
  ]
  return parts
    .filter((part) => part.length > 0)
    .map((part) => `${part.map(oneLine).join('\n')}\n`)
    .join('\n')
}

function layOut(rows: readonly (readonly string[])[]): string[] {
  const cells = rows.map((row) => row.map(oneLine))
  const widths = (cells[0] ?? []).map((_, column) =>
    Math.max(...cells.map((row) => row[column]?.length ?? 0)),
  )
  return cells.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join('  ')
      .trimEnd(),
  )
}
