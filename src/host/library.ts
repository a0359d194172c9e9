import { memoize, once } from 'es-toolkit'
import escapePack from '../../resources/packs/escape.json' with { type: 'json' }
import strikerPack from '../../resources/packs/striker.json' with { type: 'json' }
import type { CodeLevel, Course } from '../games/kit/course'
import type { Game, Level, LevelFormat } from '../games/kit/game'
import { courses } from '../games/registry'
import { PACK_MARK } from '../shared/packs'
import type { LevelKind, ListedLevel, Pack, PackedLevel, PackPlace } from '../shared/packs'

/** Every level there is: those that a game's code makes, and those of packs. */
export class Library {
  /** The packs must be valid. A level is compiled only when it is first wanted. */
  constructor(private readonly packs: readonly Pack[]) {}

  /** This library and some users' packs. Their levels' ids become `PACK#ID`, so that none can clash. */
  with(added: readonly Pack[]): Library {
    const shelved = added.map((pack): Pack => ({
      ...pack,
      added: true,
      levels: pack.levels.map((level) => ({ ...level, id: pack.id + PACK_MARK + level.id })),
    }))
    return new Library([...this.packs, ...shelved])
  }

  get addedPacks(): Pack[] {
    return this.packs.filter(({ added }) => added)
  }

  /** The packs that hold levels of a game, each with only those. */
  readonly packsOf = memoize((game: string): readonly Pack[] =>
    this.packs
      .map((pack) => ({ ...pack, levels: pack.levels.filter((level) => level.game === game) }))
      .filter(({ levels }) => levels.length > 0),
  )

  /** The levels that a person can play. */
  readonly levels = memoize(({ id, levels, levelFormat }: Game): readonly Level[] =>
    withPacked(
      levels,
      levelFormat
        ? this.#filesOf(id).map((file) => ({
            id: file.id,
            title: file.title,
            setup: once(() => compile(levelFormat, file)),
          }))
        : [],
    ),
  )

  /** The levels that take programs, without the cost of compiling them. */
  listCodeLevels(course: Course): ListedLevel[] {
    return this.#codeEntries(course).map(({ listed }) => listed)
  }

  readonly codeLevels = memoize((course: Course): readonly CodeLevel[] =>
    this.#codeEntries(course).map(({ compiled }) => compiled()),
  )

  findLevel(game: Game, id: string | null): Level | undefined {
    return this.levels(game).find((level) => level.id === id)
  }

  findCodeLevel(id: string): { course: Course; level: CodeLevel } | undefined {
    for (const course of courses) {
      const entry = this.#codeEntries(course).find(({ listed }) => listed.id === id)
      if (entry) return { course, level: entry.compiled() }
    }
    return undefined
  }

  /** Whether a level is from a user's pack, and so has not been proven like the built-in ones. */
  isAdded(id: string): boolean {
    return this.addedPacks.some(({ levels }) => levels.some((level) => level.id === id))
  }

  kindOf(game: Game, id: string | null): LevelKind {
    for (const pack of this.packsOf(game.id)) {
      const index = pack.levels.findIndex((level) => level.id === id)
      if (index >= 0) return { kind: 'packed', ...placeIn(pack, index) }
    }
    const level = this.findLevel(game, id)
    if (level?.generated) return { kind: level.daily ? 'daily' : 'generated' }
    return { kind: level?.followsSettings ? 'settings' : 'file' }
  }

  readonly #codeEntries = memoize(({ id, levels, levelFormat }: Course): CodeEntry[] =>
    withPacked(
      levels.map((level) => ({ listed: listed(level), compiled: () => level })),
      this.packsOf(id).flatMap((pack) =>
        numbered(pack).flatMap(({ file, number }) =>
          levelFormat
            ? {
                listed: { ...listed(file, pack), number },
                compiled: once(() => compile(levelFormat, file)),
              }
            : [],
        ),
      ),
    ),
  )

  #filesOf(game: string): PackedLevel[] {
    return this.packsOf(game).flatMap(({ levels }) => levels)
  }
}

interface CodeEntry {
  readonly listed: ListedLevel
  readonly compiled: () => CodeLevel
}

/** A user's pack is one chapter of its course. */
const listed = ({ id, title, chapter }: ListedLevel, pack?: Pack): ListedLevel =>
  pack?.added ? { id, title, chapter: pack.title, pack: pack.id } : { id, title, chapter }

function numbered({ levels }: Pack): { file: PackedLevel; number: string }[] {
  let count = 0
  return levels.map((file) => ({ file, number: file.label ?? `${++count}` }))
}

const compile = <Compiled>(format: LevelFormat<Compiled>, file: PackedLevel): Compiled =>
  format.compile(format.schema.parse(file))

/** A game's usual level stays first, and the rest of its own come after the packs. */
const withPacked = <Item>(own: readonly Item[], packed: readonly Item[]): Item[] => [
  ...own.slice(0, 1),
  ...packed,
  ...own.slice(1),
]

/** The way through a pack passes over its optional chapters, which lead only to each other. */
function placeIn({ levels, chapters = [], ending }: Pack, index: number): PackPlace {
  const isOptional = (level?: PackedLevel) =>
    chapters.some(({ title, optional }) => optional && title === level?.chapter)
  const optional = isOptional(levels[index])
  const next = levels.slice(index + 1).find((level) => isOptional(level) === optional)
  return {
    number: index + 1,
    next: next?.id ?? null,
    ending: next || optional ? null : (ending ?? null),
  }
}

/** The built-in packs are bundled with the code, so every shell and worker has them without a disk. */
export const library = new Library([escapePack, strikerPack])
