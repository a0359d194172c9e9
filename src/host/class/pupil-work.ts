import { uniqBy } from 'es-toolkit'
import { toUtf8 } from '../../base/bytes'
import { fail, ok, type Result } from '../../base/result'
import type { PupilVersion } from '../../shared/class-calls'
import { latestOf } from '../../shared/class/marks'
import type { Outline } from '../../shared/class/pupils'
import type { Player } from '../../shared/player-calls'
import type { Version } from '../../shared/programs'
import { describeFault } from '../formats/fault'
import { unpackProfile, type ProfileFile } from '../formats/profile-file'
import { readPages } from '../saves/begun-pages'
import { CODE_FOLDER, levelOfPage, type Page } from '../saves/notebook'
import { folderOf, readerOf } from '../saves/profile-folder'
import { idOfVersionsFile, isVersionsFile, VERSIONS_FILE } from '../saves/program-history'
import type { Disk } from '../storage/disk'
import { findDocument, type ReadFile } from '../storage/find-document'
import { join } from '../storage/paths'

/** One level's work in one language. */
export interface PageOfWork extends Page {
  /** The oldest is first. */
  readonly versions: readonly Version[]
}

/** A pupil's code as a teacher reads it, from the disk or from a hand-in. Reading changes nothing. */
export interface PupilWork {
  readonly name: string
  /** By the name of each page that was begun. */
  readonly pages: ReadonlyMap<string, PageOfWork>
  readonly problems: readonly string[]
}

export function workOfPlayer(disk: Disk, { id, name }: Player): PupilWork {
  const listed = disk.list(join(folderOf(id), CODE_FOLDER))
  const paths = listed.ok ? listed.value.map((entry) => `${CODE_FOLDER}/${entry.name}`) : []
  const work = readWork(name, paths, readerOf(disk, id))
  if (listed.ok) return work
  return {
    ...work,
    problems: [...work.problems, `Older versions cannot be read: ${listed.error}.`],
  }
}

export const workOfHandIn = ({ player, files }: ProfileFile): PupilWork =>
  readWork(player, Object.keys(files), (path) =>
    ok(files[path] === undefined ? null : toUtf8(files[path])),
  )

/** Leaves out the games, the settings and the comments, which a teacher has no use for. */
export const codeOnly = (files: ProfileFile['files']): ProfileFile['files'] =>
  Object.fromEntries(Object.entries(files).filter(([path]) => path.startsWith(`${CODE_FOLDER}/`)))

/** Opens a hand-in or an exported profile. A failure is sentences about "it". */
export function openHandIn(bytes: Uint8Array): Result<ProfileFile, string> {
  const profile = unpackProfile(bytes)
  if (!profile.ok) return fail(describeFault('It is a hand-in that cannot be read', profile.error))
  return ok({ ...profile.value, files: codeOnly(profile.value.files) })
}

export function outlineOf(handIn: ProfileFile): Outline {
  const { name, pages } = workOfHandIn(handIn)
  const recorded = new Map<string, number>()
  for (const [page, { stars }] of pages) {
    recorded.set(levelOfPage(page), Math.max(stars, recorded.get(levelOfPage(page)) ?? 0))
  }
  return {
    name,
    saved: handIn.saved ?? null,
    last: latestOf([...pages.values()].map(lastWorkedOn)),
    histories: Object.keys(handIn.files).filter(isVersionsFile).map(idOfVersionsFile),
    recorded: Object.fromEntries(recorded),
  }
}

export const lastWorkedOn = ({ edited, versions }: PageOfWork): string | null =>
  latestOf([edited, ...versions.map(({ time }) => time)])

/** How a program came to be as it is. The same code twice running stands once. */
export function versionsOf({ code, edited, replaced, versions }: PageOfWork): PupilVersion[] {
  const all = [
    { code: replaced ?? '', time: null, wasRun: false },
    ...versions.map(({ code, time, stars }) => ({ code, time, wasRun: stars !== undefined })),
    { code, time: edited ?? null, wasRun: false },
  ]
  return all.filter((each, index) => each.code !== (all[index - 1]?.code ?? ''))
}

/** Work from before runs were counted still has each different program that was run. */
export function runsOf({ runs, edited, versions }: PageOfWork): number | null {
  const run = uniqBy(
    versions.filter(({ stars }) => stars !== undefined),
    ({ code }) => code,
  )
  const isFromFirstRelease = runs === undefined && edited === undefined && run.length === 0
  return isFromFirstRelease ? null : Math.max(runs ?? 0, run.length)
}

function readWork(name: string, paths: readonly string[], read: ReadFile): PupilWork {
  const { pages: current, problems } = readPages(read)
  const pages = new Map<string, Page & { versions: Version[] }>()
  for (const [page, contents] of current) pages.set(page, { ...contents, versions: [] })
  for (const path of paths
    .filter((each) => isVersionsFile(each) && each.endsWith('.json'))
    .sort()) {
    const found = findDocument(read, path, VERSIONS_FILE)
    const problem = found.ok ? found.value.fault?.message : found.error
    if (problem) problems.push(problem)
    const file = found.ok ? found.value.value : undefined
    if (!file?.versions.length) continue
    const page = pages.get(file.level) ?? { code: '', stars: 0, versions: [] }
    for (const version of file.versions) page.versions.push(version)
    pages.set(file.level, page)
  }
  return { name, pages, problems }
}
