import { z } from 'zod'
import type { Move } from './pitch'

const MOVES: Readonly<Record<string, Move>> = {
  'moveRight()': 'east',
  'moveLeft()': 'west',
  'moveUp()': 'north',
  'moveDown()': 'south',
  'wait()': 'wait',
  'shootBall()': 'shoot',
}

const PASS = /^passTo\((\d+)\)$/
const NOT_A_COMMAND = 'Each of "does" is one command, such as "moveUp()" or "passTo(4)".'

/** A level file's `predict`: a program to read, and the commands that it plays. */
export const predictionSchema = z.strictObject(
  {
    program: z.string({ error: '"program" must be text.' }),
    does: z
      .array(
        z
          .string({ error: NOT_A_COMMAND })
          .refine((call) => Object.hasOwn(MOVES, call) || PASS.test(call), NOT_A_COMMAND),
        { error: '"does" must be a list.' },
      )
      .refine((does) => does.at(-1) === 'shootBall()', '"does" must end with "shootBall()".'),
  },
  { error: '"predict" is an object with "program" and "does".' },
)

export const moveOf = (call: string): Move => MOVES[call] ?? { pass: Number(PASS.exec(call)?.[1]) }
