import type { CodeLevel } from '../../games/kit/course'

/** How many times over each rehearsal repeats the level's example. */
const REPEATS = [2, 4, 6, 8, 7, 5, 3, 7]

/** Each ends with another of the level's commands, so that V8 has seen most of the rules at work. */
export const rehearsalsOf = ({ lesson, commands }: CodeLevel): string[] =>
  REPEATS.map(
    (repeats, index) =>
      `${`{${lesson.example}\n}`.repeat(repeats)}${commands[index % commands.length] ?? ''}()`,
  )
