import { stringify } from 'csv-stringify/sync'
import { ok } from '../../games/kit/result'
import { validate } from '../../games/kit/schemas'
import { FILE_KINDS, type CarriedFile } from '../../shared/files'
import { playerNameSchema, type Player, type PlayerReplies } from '../../shared/player-calls'
import { describeFault } from '../formats/fault'
import { packProfile, unpackProfile, type ProfileFile } from '../formats/profile-file'
import { refuse, valid } from './call-failure'
import { bytesOf } from './carried-files'
import { fileName } from './file-names'
import type { Handlers } from './handlers'
import { readPupil } from './pupils'
import type { Roster } from './roster'

/** `announce` tells every page who there is now, and who is playing. */
export function createPlayerHandlers(
  roster: Roster,
  announce: () => null,
): Pick<Handlers, keyof PlayerReplies> {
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
      roster.choose(playerOf(input).id)
      return announce()
    },

    addPlayer({ name }) {
      roster.add(newName(name))
      return announce()
    },

    renamePlayer(input) {
      roster.change(playerOf(input).id, { name: newName(input.name, input.player) })
      return announce()
    },

    deletePlayer(input) {
      roster.change(playerOf(input).id, { deleted: true })
      return announce()
    },

    restorePlayer(input) {
      const { id, name } = playerOf(input, true)
      roster.change(id, { name: roster.freeName(name), deleted: false })
      return announce()
    },

    erasePlayer(input) {
      const { id, name } = playerOf(input, true)
      const erased = roster.erase(id)
      if (!erased.ok) refuse('refused', `${name} cannot be erased: ${erased.error}.`)
      return announce()
    },

    exportPlayer(input) {
      const player = playerOf(input)
      const profile = roster.export(player)
      if (!profile.ok) refuse('refused', `${player.name} cannot be exported. ${profile.error}.`)
      return {
        name: fileName(player.name, FILE_KINDS.profile.extension),
        base64: packProfile(profile.value).toString('base64'),
      }
    },

    importPlayer({ clash, ...file }) {
      const { player, files } = openProfile(file)
      const namesake = roster.namesake(player)
      if (namesake && !clash) return { name: player, imported: false }
      const name = clash === 'replace' ? player : roster.freeName(player)
      const written = roster.import({ player: name, files })
      if (!written.ok) refuse('refused', `${file.name} cannot be imported: ${written.error}.`)
      if (namesake && clash === 'replace') roster.change(namesake.id, { deleted: true })
      announce()
      return { name, imported: true }
    },

    pupils: () =>
      roster.players
        .filter(({ deleted }) => !deleted)
        .map(({ id, name }) => readPupil(name, (path) => roster.read(id, path))),

    readPupil(file) {
      const { player, files } = openProfile(file)
      return readPupil(player, (path) => {
        const text = files[path]
        return ok(text === undefined ? null : Buffer.from(text))
      })
    },

    // The byte-order mark tells Excel that it is UTF-8.
    spreadsheet: ({ rows }) =>
      stringify(rows, {
        bom: true,
        escape_formulas: true,
        quoted_string: true,
        record_delimiter: 'windows',
      }),
  }
}

function openProfile(file: CarriedFile): ProfileFile {
  const profile = unpackProfile(bytesOf(file, 'profile'))
  return profile.ok ? profile.value : refuse('refused', describeFault(file.name, profile.error))
}
