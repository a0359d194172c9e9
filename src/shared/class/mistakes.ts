import { counted } from '../../base/words'
import type { Teaching } from '../../games/kit/teaching'
import type { Verdict } from '../programs'

/** Why a program does not pass, in terms that pupils share whatever language they write in. */
export type Mistake =
  | { readonly kind: 'empty' | 'syntax' | 'runtime' | 'limit' | 'rule' }
  /** It has one shape where the level's idea has another. */
  | { readonly kind: 'instead'; readonly used: string; readonly needed: string }
  /** It does nothing with the level's idea, which is given in words. */
  | { readonly kind: 'no-idea'; readonly idea: string }
  /** It runs, and loses in a way that the game has a title for. */
  | { readonly kind: 'miss'; readonly title: string }

const FAULTS = ['syntax', 'runtime', 'limit', 'rule'] as const

/** For a shape that a level needs, those that a beginner takes for it. The likeliest is first. */
const TAKEN_FOR: Readonly<Record<string, readonly string[]>> = {
  while: ['if', 'for'],
  if: ['while'],
  '&&': ['||'],
  '||': ['&&'],
}

/** `verdict` is of a program that has failed, and is missing for one with no code. */
export function findMistake(level: Teaching, verdict: Verdict<unknown> | undefined): Mistake {
  if (!verdict?.problem) return { kind: 'empty' }
  const { problem, features, attempts, statements } = verdict
  const fault = FAULTS.find((kind) => kind === problem.kind)
  if (fault) return { kind: fault }
  if (statements === 0) return { kind: 'empty' }

  const uses = level.idea?.uses ?? []
  const lacking = uses.filter((feature) => !features.includes(feature))
  for (const feature of lacking) {
    // A feature such as `wait in while` is a command and the shape round it.
    const [, command = '', needed = ''] = /^(.* in )?(.*)$/.exec(feature) ?? []
    const used = TAKEN_FOR[needed]?.find(
      (shape) => features.includes(command + shape) && !uses.includes(command + shape),
    )
    if (used) return { kind: 'instead', used, needed }
  }
  // A level with one kick-off can be passed without its idea, so there the lack of it is no cause.
  return level.idea && lacking.length > 0 && attempts > 1
    ? { kind: 'no-idea', idea: level.idea.text }
    : { kind: 'miss', title: problem.title }
}

/** Such as "5 pupils use `if` where the level needs `while`." Code stands between backticks. */
export function describeMistake(mistake: Mistake, pupils: number): string {
  const who = counted(pupils, 'pupil')
  const say = (one: string, several: string) => `${who} ${pupils === 1 ? one : several}`
  switch (mistake.kind) {
    case 'empty':
      return `${say('has', 'have')} no commands in their program.`
    case 'syntax':
      return `${say('has', 'have')} a slip in the writing, so the program cannot start.`
    case 'runtime':
      return `${say('has', 'have')} a program that stops with an error.`
    case 'limit':
      return `${say('has', 'have')} a program that goes on too long.`
    case 'rule':
      return `${say('uses', 'use')} something that the level does not allow.`
    case 'instead':
      return `${say('uses', 'use')} \`${mistake.used}\` where the level needs \`${mistake.needed}\`.`
    case 'no-idea':
      return `${say('has', 'have')} not used the level’s idea yet: “${mistake.idea}”.`
    case 'miss':
      return `${say('has', 'have')} a program that runs, but ends in “${mistake.title}”.`
  }
}
