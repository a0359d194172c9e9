import { z } from 'zod'
import { ok } from '../../base/result'
import type { CommandInfo } from '../kit/course'
import { diceFor } from '../kit/dice'
import { answering } from '../kit/queries'
import { NESTED_LOOP, SHAPES } from '../kit/teaching'
import { COMMANDS, EXTRA_COMMANDS } from './commands'
import { drawingSchema, pitchAsDrawn } from './kick-offs'
import { rules, THIRDS, type KickOff, type View } from './rules'

/** What the editor shows of a draft. */
export interface Sketch {
  /** One for each drawing or penalty, with everyone where they are drawn. */
  readonly views: readonly View[]
  /** An `extra` one works only in a level that asks for it. */
  readonly commands: readonly (Omit<CommandInfo, 'parameters'> & { readonly extra: boolean })[]
  readonly shapes: readonly string[]
  /** What an idea may use besides the commands and the shapes. */
  readonly otherIdeas: readonly string[]
}

const draftSchema = z.object({
  pitches: z.array(drawingSchema).default([]),
  keepers: z.array(z.enum(THIRDS)).optional(),
})

export const sketch = answering(draftSchema, ({ pitches, keepers }) => {
  const fields: KickOff[] =
    keepers?.map((keeper) => ({ kind: 'penalty', keeper })) ?? pitches.map(pitchAsDrawn)
  const commands = keepers ? COMMANDS.penalty : [...COMMANDS.pitch, ...EXTRA_COMMANDS]
  return ok<Sketch>({
    views: fields.map((field) => rules.view(rules.start(field, diceFor('', '')))),
    commands: commands.map((command) => {
      const { name, kind, help } = command
      return { name, kind, help, extra: EXTRA_COMMANDS.includes(command) }
    }),
    shapes: SHAPES,
    otherIdeas: [NESTED_LOOP],
  })
})
