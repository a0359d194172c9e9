import { z } from 'zod'
import type { CodeLevel } from '../kit/course'
import { NESTED_LOOP, SHAPES } from '../kit/teaching'
import { checkedBy, wholeNumber, type Problem } from '../../base/schemas'
import { COMMANDS, EXTRA_COMMANDS } from './commands'
import { hasKickOff, kickOffsOf, MAX_KICK_OFFS, mostKickOffs, pitchSchema } from './kick-offs'
import { moveOf, predictionSchema } from './prediction'
import { THIRDS, type KickOff } from './rules'

const text = (key: string) => z.string({ error: `"${key}" must be text.` })
const list = <Item extends z.ZodType>(key: string, item: Item) =>
  z.array(item, { error: `"${key}" must be a list.` })

/** As long as a program may be. */
const program = (key: string) => text(key).max(100 * 1024, `"${key}" may be 100 KB at most.`)

const LABEL_LENGTH = '"label" has 1 to 4 characters, as "4a" has.'

const EXTRAS = EXTRA_COMMANDS.map(({ name }) => name)

const ownWordsSchema = z
  .strictObject({
    task: text('task'),
    lesson: text('lesson'),
    example: text('example'),
    hints: list('hints', text('hints')),
    idea: text('idea'),
  })
  .partial()

const fileSchema = z.strictObject({
  format: z.literal(1),
  game: z.literal('striker', { error: '"game" must be "striker".' }),
  id: text('id').default('striker/file'),
  title: text('title').default('Untitled level'),
  label: text('label').min(1, LABEL_LENGTH).max(4, LABEL_LENGTH).optional(),
  chapter: text('chapter').optional(),
  task: text('task').default(''),
  lesson: z
    .strictObject({ text: text('text'), example: text('example') })
    .default({ text: '', example: '' }),
  hints: list('hints', text('hints')).default([]),
  extraCommands: list(
    'extraCommands',
    z.enum(EXTRAS, { error: `An extra command is one of ${EXTRAS.join(', ')}.` }),
  ).default([]),
  palette: list('palette', text('palette')).default([]),
  idea: z
    .strictObject({ text: text('text'), uses: list('uses', text('uses')) })
    .default({ text: '', uses: [] }),
  par: wholeNumber('"par"', { min: 1, max: 1000 }).default(1000),
  loops: z.boolean({ error: '"loops" must be true or false.' }).default(true),
  starter: program('starter').optional(),
  solution: program('solution').optional(),
  predict: predictionSchema.optional(),
  python: ownWordsSchema
    .extend({ starter: program('starter'), solution: program('solution') })
    .partial()
    .optional(),
  blocks: ownWordsSchema.optional(),
  pitches: list('pitches', pitchSchema).optional(),
  keepers: list(
    'keepers',
    z.enum(THIRDS, { error: 'A keeper stands "left", "middle" or "right".' }),
  ).optional(),
})
type LevelFile = z.infer<typeof fileSchema>
/** A level as its author writes it, without the defaults. */
export type WrittenLevel = z.input<typeof fileSchema>

const commandsOf = ({ keepers, extraCommands }: LevelFile): string[] => [
  ...COMMANDS[keepers ? 'penalty' : 'pitch'].map(({ name }) => name),
  ...new Set(extraCommands),
]

function setupsOf({ pitches = [], keepers, predict }: LevelFile): KickOff[] {
  if (keepers) return keepers.map((keeper) => ({ kind: 'penalty', keeper }))
  const kickOffs = pitches.flatMap(kickOffsOf)
  return predict ? kickOffs.map((one) => ({ ...one, script: predict.does.map(moveOf) })) : kickOffs
}

function findProblems(file: LevelFile): Problem[] {
  const count =
    file.keepers?.length ?? file.pitches?.reduce((sum, one) => sum + mostKickOffs(one), 0) ?? 0
  if (!file.pitches === !file.keepers) {
    return [{ path: [], message: 'A level has either "pitches" or "keepers".' }]
  }
  if (count < 1 || count > MAX_KICK_OFFS) {
    return [{ path: [], message: `A level has 1 to ${MAX_KICK_OFFS} kick-offs, not ${count}.` }]
  }
  if (file.predict && (file.keepers || count > 1)) {
    return [{ path: ['predict'], message: 'A level with "predict" has one kick-off, on a pitch.' }]
  }
  if (file.keepers && file.extraCommands.length > 0) {
    return [{ path: ['extraCommands'], message: 'A penalty has no extra commands.' }]
  }
  if (file.pitches && !file.pitches.some(hasKickOff)) {
    return [{ path: [], message: 'In every kick-off, two players stand on one cell.' }]
  }
  const known = new Set([...commandsOf(file), ...SHAPES])
  const unknownIn = (entries: readonly string[], ...path: string[]): Problem[] =>
    entries.flatMap((entry, index) => {
      const names = entry.replace(/^!/, '').split(' in ')
      if (entry === NESTED_LOOP && path[0] === 'idea') return []
      if (names.every((name) => known.has(name))) return []
      const message = `${JSON.stringify(entry)} is not a command or a shape of this level.`
      return [{ path: [...path, index], message }]
    })
  return [...unknownIn(file.palette, 'palette'), ...unknownIn(file.idea.uses, 'idea', 'uses')]
}

export const levelFileSchema = fileSchema.check(checkedBy(findProblems))

export function compileLevel(file: LevelFile): CodeLevel<KickOff> {
  const { id, title, chapter, task, lesson, hints, idea, par, loops, starter } = file
  const commands = commandsOf(file)
  // A level that names no buttons would otherwise have none.
  const palette = file.palette.length > 0 ? file.palette : commands
  const teaching = { title, chapter, task, lesson, hints, palette, idea, par, loops, starter }
  const ownWords = { python: file.python, blocks: file.blocks }
  const predict = file.predict?.program
  return { id, ...teaching, ...ownWords, predict, commands, setups: setupsOf(file) }
}
