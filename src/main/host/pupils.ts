import { courses } from '../../games/registry'
import type { Pupil } from '../../shared/player-calls'
import { findDocument, type ReadFile } from '../storage/find-document'
import { notebookFile, notebookSchema } from './notebook'

/** Reads a profile's code and stars, and changes nothing, not even a damaged file. */
export function readPupil(name: string, read: ReadFile): Pupil {
  const work: Record<string, Pupil['work'][string]> = {}
  const problems: string[] = []
  for (const path of courses.map(notebookFile)) {
    const found = findDocument(read, path, notebookSchema)
    const problem = found.ok ? found.value.fault?.message : found.error
    if (problem) problems.push(problem)
    const levels = found.ok ? found.value.value?.levels : undefined
    for (const [level, { code, stars }] of Object.entries(levels ?? {})) {
      if (code.trim() !== '' || stars > 0) work[level] = { code, stars }
    }
  }
  return { name, work, problems }
}
