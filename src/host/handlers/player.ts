import { difference, throttle } from 'es-toolkit'
import { describeProblems, validate } from '../../base/schemas'
import { quoted } from '../../base/words'
import { DAYS_BEFORE_ERASING } from '../../shared/erasing'
import { FILE_KINDS, type CarriedFile } from '../../shared/files'
import { LIST_TOO_LONG, MAX_CLASS_LIST } from '../../shared/hand-ins/limits'
import { playerNameSchema } from '../../shared/player-calls'
import type { DeletedPlayer, Player, PlayerReplies } from '../../shared/player-calls'
import { toBase64 } from '../../base/bytes'
import { describeFault } from '../formats/fault'
import { packProfile, unpackProfile, type ProfileFile } from '../formats/profile-file'
import { toCsv } from '../formats/spreadsheet'
import type { Disk } from '../storage/disk'
import { join } from '../storage/paths'
import { orRefuse, refuse, valid } from '../call-failure'
import { bytesOf } from './carried-files'
import { fileName } from '../saves/file-names'
import type { Handlers } from './handlers'
import { RUN_EXTENSION } from '../saves/live-run'
import { countStars, readPages } from '../saves/begun-pages'
import { collectFiles, folderOf, readerOf } from '../saves/profile-folder'
import type { Roster } from '../saves/roster'

const DAY_MS = 24 * 60 * 60 * 1000
const BETWEEN_ANNOUNCEMENTS_MS = 250

/** `announce` tells every page who there is now, and who is playing. */
export function createPlayerHandlers(
  disk: Disk,
  roster: Roster,
  announce: () => null,
): Pick<Handlers, keyof PlayerReplies> {
  // Each announcement lists everyone, so one for each of many imports would be quadratic.
  const announceImport = throttle(announce, BETWEEN_ANNOUNCEMENTS_MS)

  /** Another window may have deleted or restored it meanwhile. */
  const playerOf = ({ player }: { player: string }, deleted = false): Player =>
    roster.players.find((one) => one.id === player && one.deleted === deleted) ??
    refuse('stale', 'That profile is no longer there.')

  function newName(typed: string, owner?: string): string {
    const name = valid(validate(playerNameSchema, typed))
    const namesake = roster.namesake(name)
    if (namesake && namesake.id !== owner) refuse('refused', `${namesake.name} is here already.`)
    return name
  }

  return {
    choosePlayer(input) {
      orRefuse(roster.choose(playerOf(input).id))
      return announce()
    },

    addPlayer({ name }) {
      orRefuse(roster.add(newName(name)))
      return announce()
    },

    async addClassList({ names }) {
      const listed = checkClassList(names)
      const known = listed.filter((name) => roster.namesake(name))
      const numbered: string[] = []
      for (const wanted of difference(listed, known)) {
        const player = roster.freeName(wanted)
        if (player !== wanted) numbered.push(player)
        const written = await roster.import({ player, files: {} })
        announceImport()
        if (!written.ok) refuse('refused', `${player} cannot be added: ${written.error}.`)
      }
      announce()
      return { added: listed.length - known.length, known, numbered }
    },

    renamePlayer(input) {
      orRefuse(roster.change(playerOf(input).id, { name: newName(input.name, input.player) }))
      return announce()
    },

    deletePlayer(input) {
      orRefuse(roster.delete(playerOf(input).id))
      return announce()
    },

    restorePlayer(input) {
      const { id, name } = playerOf(input, true)
      orRefuse(
        roster.change(id, { name: roster.freeName(name), deleted: false, deletedAt: undefined }),
      )
      return announce()
    },

    deletedPlayers: () =>
      roster.players
        .filter(({ deleted }) => deleted)
        .map((player) => describeDeleted(disk, player)),

    async erasePlayer(input) {
      const player = playerOf(input, true)
      const { id, name } = player
      if (daysUntilErasable(player) > 0) {
        refuse(
          'refused',
          `${name} can be erased only ${DAYS_BEFORE_ERASING} days after being deleted.`,
        )
      }
      const erased = await roster.erase(id)
      if (!erased.ok) refuse('refused', `${name} cannot be erased: ${erased.error}.`)
      return announce()
    },

    exportPlayer(input) {
      const player = playerOf(input)
      const collected = collectFiles(disk, player.id)
      if (!collected.ok) refuse('refused', `${player.name} cannot be exported. ${collected.error}`)
      const { files, warnings } = collected.value
      return {
        name: fileName(player.name, FILE_KINDS.profile.extension),
        base64: toBase64(
          packProfile({ player: player.name, saved: new Date().toISOString(), files }),
        ),
        warnings,
      }
    },

    async importPlayer({ clash, ...file }) {
      const { player, files } = openProfile(file)
      const namesake = roster.namesake(player)
      if (namesake && !clash) return { name: player, imported: false }
      const name = clash === 'replace' ? player : roster.freeName(player)
      const written = await roster.import({ player: name, files })
      if (!written.ok) refuse('refused', `${file.name} cannot be imported: ${written.error}.`)
      if (namesake && clash === 'replace') {
        roster.delete(namesake.id)
        announce()
      } else {
        announceImport()
      }
      return { name, imported: true }
    },

    spreadsheet: ({ rows }) => toCsv(rows),
  }
}

function checkClassList(names: readonly string[]): string[] {
  if (names.length > MAX_CLASS_LIST) refuse('refused', LIST_TOO_LONG)
  return names.map((typed) => {
    const name = validate(playerNameSchema, typed)
    return name.ok
      ? name.value
      : refuse('refused', `${quoted(typed)}: ${describeProblems(name.error)}`)
  })
}

function daysUntilErasable({ deletedAt }: Player): number {
  const daysAgo = deletedAt ? (Date.now() - Date.parse(deletedAt)) / DAY_MS : 0
  return Math.max(0, Math.ceil(DAYS_BEFORE_ERASING - daysAgo))
}

function describeDeleted(disk: Disk, player: Player): DeletedPlayer {
  const { pages, problems } = readPages(readerOf(disk, player.id))
  const runs = disk.list(join(folderOf(player.id), 'runs'))
  const holds = runs.ok &&
    problems.length === 0 && {
      games: runs.value.filter(({ name }) => name.endsWith(RUN_EXTENSION)).length,
      programs: pages.size,
      stars: countStars(pages),
    }
  return { ...player, daysUntilErasable: daysUntilErasable(player), holds: holds || null }
}

function openProfile(file: CarriedFile): ProfileFile {
  const profile = unpackProfile(bytesOf(file, 'profile'))
  return profile.ok ? profile.value : refuse('refused', describeFault(file.name, profile.error))
}
