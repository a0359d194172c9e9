import { findCourse, findGame } from '../../games/registry'
import type { PackReplies } from '../../shared/pack-calls'
import type { PackedLevel } from '../../shared/packs'
import { orRefuse } from '../call-failure'
import { readPack } from '../formats/pack-file'
import type { Profile } from '../saves/profile'
import { bytesOf } from './carried-files'
import type { Context } from './context'
import type { Handlers } from './handlers'
import { progressOf } from './snapshots'

export function createPackHandlers(context: Context): Pick<Handlers, keyof PackReplies> {
  const { packs, emit } = context
  return {
    packs: (input) => packs.library.packsOf((findCourse(input.game) ?? context.gameOf(input)).id),

    addedPacks(input) {
      const starsOf = starCounter(context.profileOf(input))
      return packs.library.addedPacks.map(({ id, title, levels }) => ({
        id,
        title,
        levels: levels.map((level) => ({
          id: level.id,
          game: level.game,
          title: level.title,
          stars: starsOf(level),
        })),
      }))
    },

    addPack(file) {
      const pack = orRefuse(readPack(file.name, bytesOf(file, 'pack')))
      const replaces = packs.add(pack)
      emit({ type: 'packs-changed' })
      return { id: pack.id, title: pack.title, replaces }
    },

    removePack({ pack }) {
      packs.remove(pack)
      emit({ type: 'packs-changed' })
      return null
    },
  }
}

/** A level that can be played earns its stars by play, and any other by its program. */
function starCounter(profile: Profile): (level: PackedLevel) => number {
  const progress = new Map<string, unknown>()
  return ({ id, game: owner }) => {
    const [game, course] = [findGame(owner), findCourse(owner)]
    if (!game) return course ? profile.notebook(course).stars(id) : 0
    if (!progress.has(owner)) progress.set(owner, progressOf(profile, game))
    return game.starsIn?.(progress.get(owner), id) ?? 0
  }
}
