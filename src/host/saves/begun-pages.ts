import { sum } from 'es-toolkit'
import { courses } from '../../games/registry'
import { findDocument, type ReadFile } from '../storage/find-document'
import { levelOfPage, notebookFile, NOTEBOOK, type Page } from './notebook'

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
      if (page.code.trim() !== '' || page.stars > 0 || page.hints) pages.set(level, page)
    }
  }
  return { pages, problems }
}

/** A level's stars count once, however many languages have earned them. */
export function countStars(pages: ReadonlyMap<string, Page>): number {
  const best = new Map<string, number>()
  for (const [name, { stars }] of pages) {
    best.set(levelOfPage(name), Math.max(stars, best.get(levelOfPage(name)) ?? 0))
  }
  return sum([...best.values()])
}
