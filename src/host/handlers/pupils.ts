import { courses } from '../../games/registry'
import type { Pupil } from '../../shared/player-calls'
import { findDocument, type ReadFile } from '../storage/find-document'
import { notebookFile, NOTEBOOK, type Page } from '../saves/notebook'

/** Reads the page of each level that was begun, and changes nothing, not even a damaged file. */
export function readPages(read: ReadFile): { pages: Map<string, Page>; problems: string[] } {
  const pages = new Map<string, Page>()
  const problems: string[] = []
  for (const path of courses.map(notebookFile)) {
    const found = findDocument(read, path, NOTEBOOK)
    const problem = found.ok ? found.value.fault?.message : found.error
    if (problem) problems.push(problem)
    const levels = found.ok ? found.value.value?.levels : undefined
    for (const [level, page] of Object.entries(levels ?? {})) {
      if (page.code.trim() !== '' || page.stars > 0) pages.set(level, page)
    }
  }
  return { pages, problems }
}

/** A profile's latest code, and its stars as it has recorded them. */
export function readPupil(name: string, read: ReadFile): Pupil {
  const { pages, problems } = readPages(read)
  const work = Array.from(pages, ([level, { code, stars }]) => [level, { code, stars }] as const)
  return { name, work: Object.fromEntries(work), problems }
}
