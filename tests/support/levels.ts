import { escape } from '../../src/games/escape'
import { striker } from '../../src/games/striker'
import { library } from '../../src/host/library'

/** The built-in course, in its order. */
export const STRIKER_LEVELS = library.codeLevels(striker)

/** A built-in room, by what its id has after `escape/`. */
export const escapeRoom = (name, seed = '') =>
  library.findLevel(escape, `escape/${name}`).setup(escape.settingsSchema.parse({}), seed)

/** The files of the built-in rooms, in their order. */
export const ROOM_FILES = library.packsOf(escape.id).flatMap(({ levels }) => levels)
