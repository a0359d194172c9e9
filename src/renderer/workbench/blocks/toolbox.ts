import type { CommandInfo } from '../../../games/kit/course'
import type { Shape } from '../../../games/kit/teaching'
import type { OpenLevel } from '../../../shared/programs'
import { DIRECTIONS } from '../../ui/blocks/kinds'
import { block, blocksOf, nameOf, number, parametersOf, within } from '../../ui/blocks/program'
import type { Block, BlockProgram } from '../../ui/blocks/program'
import { unusedName, variablesOf } from '../../ui/blocks/variables'

export type ToolboxLevel = Pick<OpenLevel, 'palette' | 'commands' | 'loops' | 'par' | 'idea'>

export interface Shelf {
  readonly title: string
  readonly blocks: readonly Block[]
}

const SHELF_OF_IDEA: Partial<Record<string, string>> = {
  function: 'Functions',
  parameter: 'Functions',
  return: 'Functions',
  let: 'Variables and lists',
  array: 'Variables and lists',
}

const EMPTY = undefined
const when = (isTaught: boolean, ...blocks: Block[]) => (isTaught ? blocks : [])
const commandIn = (entry: string) => /\w+/.exec(entry)?.[0]

/** A new command comes with the value that the palette gives it, or else one like those of the others. */
function commandBlock({ name, kind, parameters }: CommandInfo, palette: readonly string[]): Block {
  const wordIn = (entry: string | undefined) => entry?.split('"')[1]
  const other = wordIn(palette.find(wordIn))
  const word =
    wordIn(palette.find((entry) => commandIn(entry) === name)) ??
    (other && (DIRECTIONS.includes(other) ? other : ''))
  const value =
    word === undefined ? number(2) : block(DIRECTIONS.includes(word) ? 'direction' : 'text', [word])
  return block(kind === 'action' ? 'call' : 'answer', [name], parameters > 0 ? [value] : [])
}

/**
 * The blocks on offer: what the level's palette teaches, and what the program has made for itself.
 * A bot, or a level with no palette, has them all.
 */
export function toolboxFor(level: ToolboxLevel, program: BlockProgram): Shelf[] {
  const { palette, commands } = level
  const isBot = level.par === undefined
  const hasAll = isBot || palette.length === 0
  const has = (...shapes: Shape[]) => hasAll || shapes.some((shape) => palette.includes(shape))
  const hasLoop = (shape: Shape) => level.loops && has(shape)

  const offered = hasAll
    ? commands
    : [...new Set(palette.map(commandIn))].flatMap((name) =>
        commands.filter((command) => command.name === name),
      )
  const given = offered.map((command) => commandBlock(command, palette))
  const questions = given.filter(({ kind }) => kind === 'answer')
  const negated = (question: Block) => palette.includes(`!${nameOf(question)}`)

  const hasLists = has('array', 'for of', 'push')
  const hasValues = hasLists || has('let', '++', 'parameter', 'return')
  const hasLogic = hasValues || has('&&', '||')

  const made = blocksOf(program)
  const variables = variablesOf(made)
  const taken = [
    ...variables,
    ...program.functions.map(nameOf),
    ...commands.map(({ name }) => name),
  ]
  const setTo = (isList: boolean, usual: string) => {
    const sets = made.filter(
      ({ kind, values }) => kind === 'set' && (values[0]?.kind === 'list') === isList,
    )
    return sets.length > 0 ? [...new Set(sets.map(nameOf))] : [usual]
  }
  const calls = program.functions.flatMap((own) => {
    const values = parametersOf(own).map(() => number(1))
    const answers = within(own.body).some((each) => each.kind === 'return')
    return [
      block('call', [nameOf(own)], values),
      ...when(answers, block('answer', [nameOf(own)], values)),
    ]
  })

  const shelves: Record<string, Block[]> = {
    Actions: given.filter(({ kind }) => kind === 'call'),
    'Loops and choices': [
      ...when(hasLoop('for'), block('repeat', [], [number(3)])),
      ...when(hasLoop('while'), block('while', [], [EMPTY])),
      ...when(hasLoop('for of'), block('forEach', ['item'], [EMPTY])),
      ...when(hasLoop('for') && has('let'), block('count', ['n', '<='], [number(1), number(3)])),
      ...when(has('if', 'else if', 'else'), block('if', [], [EMPTY])),
      ...when(has('else if'), block('elseIf', [], [EMPTY])),
      ...when(has('else'), block('else')),
    ],
    Questions: [
      // One that is turned round comes ready made, which saves a beginner a fiddly drag.
      ...questions.flatMap((each) => [each, ...when(negated(each), block('not', [], [each]))]),
      ...when(hasLogic, block('not', [], [EMPTY])),
      ...when(has('&&'), block('logic', ['&&'], [EMPTY, EMPTY])),
      ...when(has('||'), block('logic', ['||'], [EMPTY, EMPTY])),
      ...when(hasValues && has('if', 'while'), block('compare', ['>'], [number(1), number(0)])),
      ...when(hasAll, block('truth', ['true'])),
    ],
    Functions: [
      ...when(has('function'), block('function', [unusedName('trick', taken)])),
      ...when(has('parameter'), block('functionWith', [unusedName('trick', taken), 'n'])),
      ...when(has('return'), block('return', [], [number(0)])),
      ...calls,
    ],
    'Variables and lists': [
      ...when(has('let'), block('set', [unusedName('count', taken)], [number(0)])),
      ...when(
        has('++'),
        ...setTo(false, 'count').map((name) => block('change', [name], [number(1)])),
      ),
      ...when(has('array'), block('set', [unusedName('list', taken)], [block('list', [''])])),
      ...when(
        has('push'),
        ...setTo(true, 'list').map((name) => block('push', [name], [number(0)])),
      ),
      ...variables.map((name) => block('get', [name])),
      ...when(has('array'), block('list', ['1, 2, 3'])),
      ...when(hasLists, block('item', [], [number(0), EMPTY]), block('length', [], [EMPTY])),
      ...when(isBot, block('part', ['health'], [EMPTY])),
    ],
    Values: [
      ...when(hasValues, block('arithmetic', ['+'], [number(1), number(1)])),
      ...when(isBot, block('random', [], [number(4)]), block('direction', ['up'])),
      ...when(hasAll, number(0), block('text', ['hello'])),
      ...when(hasValues, block('print', [], [number(0)])),
    ],
  }
  const all = Object.entries(shelves).map(([title, blocks]) => ({ title, blocks }))
  // What the level is about comes straight after the actions, where it is seen without scrolling.
  const isEarly = ({ title }: Shelf) =>
    title === 'Actions' || level.idea?.uses.some((use) => SHELF_OF_IDEA[use] === title)
  return [...all.filter(isEarly), ...all.filter((shelf) => !isEarly(shelf))].filter(
    ({ blocks }) => blocks.length > 0,
  )
}
