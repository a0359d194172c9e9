import { z } from 'zod'
import { fail, ok, type Result } from '../../base/result'
import { courses } from '../../games/registry'
import { toText } from '../formats/json'
import { describeFault } from '../formats/fault'
import { travels, type ProfileFile } from '../formats/profile-file'
import { replayRecord } from '../formats/run-record'
import type { FileFormat } from '../formats/versions'
import { decodeText } from '../../base/text'
import { lastGoodCopyOf } from '../storage/change'
import type { Disk } from '../storage/disk'
import { findDocument, type ReadFile } from '../storage/find-document'
import { join } from '../storage/paths'
import { HISTORY_FILE } from './history'
import { RUN_EXTENSION } from './live-run'
import { NOTEBOOK, notebookFile } from './notebook'
import { DRAFTS_FOLDER } from './pack-drafts'
import { isVersionsFile } from './program-history'

export const PROFILES = 'profiles'
export const CARD_FILE = 'profile.json'
export const PREFERENCES_FILE = 'preferences.json'
export const COMMENTS_FILE = 'comments.json'

type Files = ProfileFile['files']

export const folderOf = (id: string): string => join(PROFILES, id)

/** Reads a profile's files by their paths from its folder. */
export const readerOf =
  (disk: Disk, id: string): ReadFile =>
  (path) =>
    disk.read(join(folderOf(id), path))

const hasLastGoodCopy = (path: string): boolean =>
  path.endsWith('.json') && path !== HISTORY_FILE && !isVersionsFile(path)

export function withLastGoodCopies(files: Files): Files {
  const copies = Object.entries(files).flatMap(([path, text]): [string, string][] =>
    hasLastGoodCopy(path) ? [[lastGoodCopyOf(path), text]] : [],
  )
  return { ...files, ...Object.fromEntries(copies) }
}

/** The files of a profile for an export, with a sentence for each that is not whole. A failure is a sentence. */
export function collectFiles(
  disk: Disk,
  id: string,
  startOfPaths = '',
): Result<{ files: Files; warnings: string[] }, string> {
  const read = readerOf(disk, id)
  const listed = pathsUnder(disk, folderOf(id))
  const unsaved = disk.unsavedUnder(folderOf(id))
  const unreadable = listed.ok ? [] : [`Some of the work cannot be read: ${listed.error}.`]
  const found = [...(listed.ok ? listed.value : []), ...unsaved]
  const paths = new Set(found.map((path) => path.replace(/\.last-good$/, '')))

  const files: Files = {}
  const warnings: string[] = []
  const isWanted = (path: string) => path.startsWith(startOfPaths) && path !== CARD_FILE
  for (const path of [...paths].filter((each) => travels(each) && isWanted(each))) {
    const file = wholeFile(read, path)
    if (!file.ok) unreadable.push(file.error)
    else if (file.value.text !== undefined) files[path] = file.value.text
    if (file.ok && file.value.warning) warnings.push(file.value.warning)
  }
  // For work that the folder cannot take, an export of a part is better than none.
  const [problem] = unreadable
  if (problem && unsaved.length === 0) return fail(problem)
  return ok({ files, warnings: [...unreadable, ...warnings] })
}

function pathsUnder(disk: Disk, folder: string): Result<string[], string> {
  const entries = disk.list(folder)
  if (!entries.ok) return entries
  const paths: string[] = []
  for (const { name, isFolder } of entries.value) {
    const inner = isFolder ? pathsUnder(disk, join(folder, name)) : undefined
    if (inner && !inner.ok) return inner
    for (const path of inner?.value.map((each) => `${name}/${each}`) ?? [name]) paths.push(path)
  }
  return ok(paths)
}

/** A damaged file travels as it is when nothing can stand in for it, since a part may yet be rescued. */
function wholeFile(
  read: ReadFile,
  path: string,
): Result<{ text: string | undefined; warning: string | undefined }, string> {
  const bytes = read(path)
  if (!bytes.ok) return fail(`${path} cannot be read: ${bytes.error}.`)
  const text = bytes.value ? decodeText(bytes.value) : undefined

  if (path.endsWith(RUN_EXTENSION)) {
    const record = replayRecord(text ?? '')
    const fault = record.ok ? record.value.damage : record.error
    const isDamaged = text !== undefined && fault?.kind === 'damaged'
    return ok({ text, warning: isDamaged ? describeFault(path, fault) : undefined })
  }

  const format = formatOf(path)
  const found = findDocument(read, path, format)
  if (!found.ok) return ok({ text, warning: found.error })
  const { value, fault } = found.value
  return ok({ text: fault && value ? toText(format.kind, value) : text, warning: fault?.message })
}

/** Only a notebook is checked key by key. The others need only be whole, and not from a newer release. */
function formatOf(path: string): FileFormat<object> {
  if (courses.some((course) => notebookFile(course) === path)) return NOTEBOOK
  const schema = z.looseObject({})
  if (path === PREFERENCES_FILE) return { kind: 'preferences', schema }
  if (path === COMMENTS_FILE) return { kind: 'comments', schema }
  if (path.startsWith(`${DRAFTS_FOLDER}/`)) return { kind: 'packDraft', schema }
  if (path === HISTORY_FILE) return { kind: 'history', schema }
  return { kind: isVersionsFile(path) ? 'programVersions' : 'settings', schema }
}
