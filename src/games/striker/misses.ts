import type { Course, Miss } from '../kit/course'
import { COMMANDS } from './commands'
import { SHOT_CELLS, type Pitch } from './pitch'
import type { Ending, Penalty, View } from './rules'

export function explainMiss({ field, ending }: View, called: readonly string[]): Miss {
  if (!ending) {
    const shot = field.kind === 'pitch' ? '`shootBall()`' : 'a shot, such as `shootLeft()`'
    const message = `The program ended before you shot. Make sure that it always gets to ${shot}.`
    return { kind: 'no-shot', title: 'No shot', message }
  }
  const [title, message] =
    field.kind === 'pitch' ? onPitch(field, ending, called) : atPenalty(field, called)
  return { kind: ending.result, title, message }
}

type Words = [title: string, message: string]

function onPitch(pitch: Pitch, ending: Ending, called: readonly string[]): Words {
  if (ending.result === 'tackled') return ['Tackled', adviseOnTackle(called)]
  if (ending.result === 'out') {
    const [row, column] = ending.into
    return column === pitch.columns && pitch.goalRows.includes(row)
      ? ['Out', 'You ran into the goal. Stop before the line, and shoot.']
      : ['Out', 'You ran off the pitch. Stay inside the white lines.']
  }
  if (ending.result === 'blocked') {
    return ['Blocked', 'The ball hit a defender. Get past them before you shoot.']
  }
  if (ending.result === 'wide') {
    return ['Wide', 'The ball went past the side of the goal. Line up with the goal, then shoot.']
  }
  const gap = pitch.columns - pitch.striker[1] - SHOT_CELLS
  const cells = gap === 1 ? 'one cell' : `${gap} cells`
  return ['Too far out', `The ball stopped ${cells} short. Get closer before you shoot.`]
}

function adviseOnTackle(called: readonly string[]): string {
  if (called.at(-1) === 'moveRight' && called.at(-2) === 'wait') {
    return 'You waited, but the defender was still there. What would keep you waiting until the way is clear?'
  }
  return 'You ran into a defender. Step back to see where they were.'
}

function atPenalty({ keeper }: Penalty, called: readonly string[]): Words {
  const where = keeper === 'middle' ? 'in the middle' : `on the ${keeper}`
  const advice =
    called.length > 1
      ? 'A look is true where the goalkeeper is, so shoot somewhere else.'
      : 'Look before you shoot.'
  return ['Kept out', `The goalkeeper was ${where}, just where you shot. ${advice}`]
}

export const explainAbsent: Course['explainAbsent'] = (command) => {
  if (COMMANDS.pitch.some(({ name }) => name === command)) {
    return { message: `\`${command}\` is for open play. In a penalty you only look and shoot.` }
  }
  const message = `\`${command}\` is for penalties.`
  return command.startsWith('shoot')
    ? { message: `${message} Here you shoot with \`shootBall()\`.`, instead: 'shootBall' }
    : { message: `${message} Here you look with \`inFront()\`.`, instead: 'inFront' }
}
