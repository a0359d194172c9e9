import type { WrittenLevel } from '../../../../games/striker/level-file'
import type { Sketch } from '../../../../games/striker/sketch'
import type { DraftLevel } from '../../../../shared/drafts'
import type { PageProps } from '../../../ui/editing/level-kit'

export type Level = WrittenLevel & DraftLevel
export type Drawing = NonNullable<Level['pitches']>[number]
export type Props = PageProps<Level, Sketch>

/** The level with new words. A copied level's words for the same thing in other languages would now be stale. */
export function reworded(
  level: Level,
  words: Partial<Level>,
  stale: keyof NonNullable<WrittenLevel['blocks']>,
): Level {
  const [python, blocks] = [level.python, level.blocks].map(
    (own) => own && { ...own, [stale]: undefined },
  )
  return { ...level, ...words, python, blocks }
}

/** The names in an entry of a palette or an idea, such as `!inFront` or `wait in while`. */
export const namesIn = (entry: string): string[] => entry.replace(/^!/, '').split(' in ')

const without = (entries: readonly string[] = [], name: string) =>
  entries.filter((entry) => !namesIn(entry).includes(name))

/** Puts a command or a shape on the palette. An `extra` command must also be asked for. */
export function withEntry(level: Level, name: string, extra: boolean): Level {
  const { palette = [], extraCommands = [] } = level
  return {
    ...level,
    palette: palette.includes(name) ? palette : [...palette, name],
    ...(extra && { extraCommands: [...without(extraCommands, name), name] }),
  }
}

/** Takes it off the palette, and so out of the idea too. */
export function withoutEntry(level: Level, name: string): Level {
  const { palette, extraCommands, idea } = level
  const rest = {
    ...level,
    palette: without(palette, name),
    extraCommands: without(extraCommands, name),
  }
  return withUses(rest, without(idea?.uses, name))
}

const describeUses = (uses: readonly string[]): string =>
  uses.length === 0
    ? ''
    : `Use ${new Intl.ListFormat('en-GB').format(uses.map((entry) => `\`${entry}\``))}`

/** The idea's words follow what it uses, since old ones would ask for the wrong thing. */
export function withUses(level: Level, uses: string[]): Level {
  if (uses.join() === (level.idea?.uses ?? []).join()) return level
  return reworded(level, { idea: { text: describeUses(uses), uses } }, 'idea')
}
