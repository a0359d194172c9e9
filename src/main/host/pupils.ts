import type { Result } from '../../games/kit/result'
import { courses } from '../../games/registry'
import type { Pupil } from '../../shared/player-calls'
import { describeFault } from '../formats/fault'
import { parseDocument } from '../storage/document'
import { notebookFile, notebookSchema } from './notebook'

/** Reads a profile's code and stars, and changes nothing, not even a damaged file. */
export function readPupil(
  name: string,
  read: (path: string) => Result<Uint8Array | null, string>,
): Pupil {
  const work: Record<string, Pupil['work'][string]> = {}
  const problems: string[] = []
  for (const path of courses.map(notebookFile)) {
    const bytes = read(path)
    if (!bytes.ok) problems.push(`${path} cannot be read: ${bytes.error}.`)
    if (!bytes.ok || !bytes.value) continue
    const notebook = parseDocument(bytes.value, notebookSchema)
    if (!notebook.ok) {
      problems.push(describeFault(path, notebook.error))
      continue
    }
    for (const [level, { code, stars }] of Object.entries(notebook.value.levels)) {
      if (code.trim() !== '' || stars > 0) work[level] = { code, stars }
    }
  }
  return { name, work, problems }
}
