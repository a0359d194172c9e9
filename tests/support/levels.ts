import { escape } from '../../src/games/escape'
import { striker } from '../../src/games/striker'
import { library } from '../../src/host/library'

/** The built-in course, in its order. */
export const STRIKER_LEVELS = library.codeLevels(striker)

/** What each level's id has after `striker/`: a number such as 5, or a label such as `4a`. */
export const STRIKER_NUMBERS = STRIKER_LEVELS.map(({ id }) => id.split('/')[1]).map(
  (name) => Number(name) || name,
)

export const strikerLevel = (number) =>
  STRIKER_LEVELS[STRIKER_NUMBERS.indexOf(Number(number) || number)]

/** The levels whose program is written from nothing, and not mended or predicted. */
export const WRITING_NUMBERS = STRIKER_NUMBERS.filter(
  (number) => !strikerLevel(number).starter && !strikerLevel(number).predict,
)

/** A built-in room, by what its id has after `escape/`. */
export const escapeRoom = (name, seed = '') =>
  library.findLevel(escape, `escape/${name}`).setup(escape.settingsSchema.parse({}), seed)

/** The files of the built-in rooms, in their order. */
export const ROOM_FILES = library.packsOf(escape.id).flatMap(({ levels }) => levels)
