/** What a level can put on its palette, and ask for in its idea. Every language goes by these names. */
export const SHAPES = [
  'while',
  'if',
  'else if',
  'else',
  'for',
  'function',
  'parameter',
  '&&',
  '||',
  'let',
  '++',
  'return',
  'array',
  'for of',
  'push',
] as const
export type Shape = (typeof SHAPES)[number]

/** An idea that is no shape of its own, but two of them put together. */
export const NESTED_LOOP = 'nested loop'

/** What a learner is told of a level. In its sentences, code stands between backticks. */
export interface Teaching {
  readonly title: string
  /** The name of the group of levels that it belongs to. */
  readonly chapter?: string
  readonly task: string
  readonly lesson: { readonly text: string; readonly example: string }
  readonly hints: readonly string[]
  /** Commands and shapes. A question may have `!` before it. */
  readonly palette: readonly string[]
  /** The second star. It `uses` commands, shapes, or pairs such as `wait in while`. */
  readonly idea?: { readonly text: string; readonly uses: readonly string[] }
  /** The third star: this many statements at most. A level with no stars has neither this nor an idea. */
  readonly par?: number
  readonly loops: boolean
  /** The code that the level opens with. */
  readonly starter?: string
  /** A program to read. The task is to give the commands that it plays, and nothing else. */
  readonly predict?: string
  readonly python?: OwnWords
  readonly blocks?: OwnWords
}

/** A level's words for one language, where respelling the code in the usual ones would not do. */
export interface OwnWords {
  readonly task?: string
  readonly lesson?: string
  readonly example?: string
  readonly hints?: readonly string[]
  readonly idea?: string
  readonly starter?: string
}
