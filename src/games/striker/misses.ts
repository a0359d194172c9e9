import type { Course, Miss } from '../kit/course'
import type { Cell } from '../kit/grid'
import { counted } from '../../base/words'
import { COMMANDS, EXTRA_COMMANDS } from './commands'
import { obstacleAt, PASS_COLUMNS, SHOT_CELLS } from './pitch'
import type { LostPass, Obstacle, Pitch } from './pitch'
import type { Ending, Penalty, View } from './rules'

export function explainMiss({ field, ending, tick }: View, called: readonly string[]): Miss {
  if (field.kind === 'pitch' && field.script) return explainPrediction(tick, ending !== null)
  if (!ending) {
    const shot = field.kind === 'pitch' ? '`shootBall()`' : 'a shot, such as `shootLeft()`'
    const message = `The program ended before you shot. Make sure that it always gets to ${shot}.`
    return { kind: 'no-shot', title: 'No shot', message }
  }
  const [title, message] =
    field.kind === 'pitch' ? onPitch(field, ending, called) : atPenalty(field, called)
  return { kind: ending.result, title, message }
}

/** It says where the prediction goes wrong, and leaves what is right to be worked out. */
function explainPrediction(right: number, wentOn: boolean): Miss {
  const soFar = right > 0 ? `You are right for ${counted(right, 'command')}. ` : ''
  const next = wentOn
    ? 'The program does something else here. Follow it again with your finger.'
    : 'The program goes on. What does it do next?'
  return { kind: 'mispredicted', title: wentOn ? 'Not that' : 'Not yet', message: soFar + next }
}

/**
 * The columns from the striker to shooting range count most, since going round a defender leaves
 * the goal's rows. The rows come next, and last whether a shot was taken.
 */
export function distanceToWin({ field, ending, tick }: View): number {
  if (field.kind === 'pitch' && field.script) return field.script.length - tick
  const hasShot = ending !== null && !('into' in ending) && !('to' in ending)
  if (field.kind === 'penalty') return Number(!hasShot)
  const [row, column] = field.striker
  const columns = Math.max(0, field.columns - SHOT_CELLS - column)
  const rows = Math.min(...field.goalRows.map((goal) => Math.abs(goal - row)))
  return 2 * (columns * field.rows + rows) + Number(!hasShot)
}

type Words = [title: string, message: string]

const BLOCKERS: Partial<Record<Obstacle, string>> = {
  cone: 'The ball hit a cone. Get past it before you shoot.',
  mate: 'The ball hit your own team-mate. Pass to them, or shoot from another row.',
}

function onPitch(pitch: Pitch, ending: Ending, called: readonly string[]): Words {
  if ('into' in ending) return afterRun(pitch, ending.into, called)
  if ('to' in ending) return afterPass(pitch, ending)
  if (ending.result === 'blocked') {
    const advice = BLOCKERS[obstacleAt(pitch, ending.ball) ?? 'defender']
    return ['Blocked', advice ?? 'The ball hit a defender. Get past them before you shoot.']
  }
  if (ending.result === 'saved') return ['Kept out', adviseOnSave(pitch, called)]
  if (ending.result === 'wide') {
    return ['Wide', 'The ball went past the side of the goal. Line up with the goal, then shoot.']
  }
  const gap = cells(pitch.columns - pitch.striker[1] - SHOT_CELLS)
  return ['Too far out', `The ball stopped ${gap} short. Get closer before you shoot.`]
}

const cells = (count: number) => (count === 1 ? 'one cell' : `${count} cells`)

function afterRun(pitch: Pitch, into: Cell, called: readonly string[]): Words {
  switch (obstacleAt(pitch, into)) {
    case 'defender':
      return ['Tackled', adviseOnTackle(called)]
    case 'keeper':
      return ['Tackled', 'You ran into the goalkeeper. Shoot from further out.']
    case 'mate':
      return ['Bumped', 'You ran into your own team-mate. Go round them, or pass to them.']
    case 'cone':
      return ['Tripped', 'You ran into a cone. No question can see a cone, so count the cells.']
    case undefined:
      return into[1] === pitch.columns && pitch.goalRows.includes(into[0])
        ? ['Out', 'You ran into the goal. Stop before the line, and shoot.']
        : ['Out', 'You ran off the pitch. Stay inside the white lines.']
  }
}

function afterPass({ striker }: Pitch, { result, to }: LostPass): Words {
  if (result === 'intercepted') {
    const message = `Number ${to.shirt} was marked, so the defender got there first. Pass to someone who is free.`
    return ['Cut out', message]
  }
  const away = Math.abs(to.at[1] - striker[1])
  return [
    'Too far to pass',
    `Number ${to.shirt} was ${away} columns away, and a pass goes only ${PASS_COLUMNS}.`,
  ]
}

function adviseOnSave({ keeper }: Pitch, called: readonly string[]): string {
  if (keeper?.pace === 0) return 'The goalkeeper stays in this row. Shoot from another one.'
  return called.includes('wait')
    ? 'You waited, but the goalkeeper was in your row when you shot. Ask again after every wait.'
    : 'The goalkeeper was in your row. Wait until they have moved away, then shoot.'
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

export const explainAbsent: NonNullable<Course['explainAbsent']> = (command) => {
  if (EXTRA_COMMANDS.some(({ name }) => name === command)) {
    return { message: `\`${command}\` belongs to other levels. You can score here without it.` }
  }
  if (COMMANDS.pitch.some(({ name }) => name === command)) {
    return { message: `\`${command}\` is for open play. In a penalty you only look and shoot.` }
  }
  const message = `\`${command}\` is for penalties.`
  return command.startsWith('shoot')
    ? { message: `${message} Here you shoot with \`shootBall()\`.`, instead: 'shootBall' }
    : { message: `${message} Here you look with \`inFront()\`.`, instead: 'inFront' }
}
