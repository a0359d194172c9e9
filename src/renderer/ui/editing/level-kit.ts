import type { Component } from 'svelte'
import type { Proof } from '../../../games/kit/editing'
import type { DraftLevel, ProgramKey } from '../../../shared/drafts'

export const LONGEST_TITLE = 60

/** What the editor gives each of a game's pages. */
export interface PageProps<Level, Sketch> {
  level: Level
  /** The game's own sketch of the level. It lags a moment behind a change. */
  sketch: Sketch
  /** It is `undefined` while the level is being proven. */
  proof: Proof | undefined
  /** Changes that follow one another with the same `gesture` are undone as one. */
  onchange: (level: Level, gesture?: string) => void
  /** Opens the workbench on one of the level's programs. */
  onwrite: (key: ProgramKey) => void
}

/** A game's part of the level editor. */
export interface LevelKit<Level extends DraftLevel = DraftLevel, Sketch = unknown> {
  readonly game: string
  /** Such as "Striker level". */
  readonly noun: string
  /** A level to begin with, which can be won as it is. */
  readonly blank: Omit<Level, 'id'>
  /** The first is the map. */
  readonly pages: readonly { name: string; Page: Component<PageProps<Level, Sketch>> }[]
  /** It stands beside the map. */
  readonly Side?: Component<PageProps<Level, Sketch>>
  /** The keys that hold only words, whose changes need no new proof. */
  readonly wordKeys: readonly string[]
  /** A small picture, as the colour token of each cell by row. */
  thumbnail(level: Level): readonly (readonly string[])[]
}

/** Forgets a game's own types. That is safe because the editor gives a kit only its own game's levels. */
export function defineLevelKit<Level extends DraftLevel, Sketch>(
  kit: LevelKit<Level, Sketch>,
): LevelKit {
  return kit as unknown as LevelKit
}

/** Something that is painted on a map. */
export interface Tool<Id extends string = string> {
  readonly id: Id
  readonly name: string
  /** Typing it on the map puts one down. */
  readonly key: string
  /** A sentence on what it does. */
  readonly help: string
  /** A drag puts down only one. */
  readonly single?: boolean
}
