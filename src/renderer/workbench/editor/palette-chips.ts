import type { CommandInfo } from '../../../games/kit/course'
import type { Shape } from '../../../games/kit/teaching'
import type { PaletteItem } from './palette-edits'
import type { Call } from './palette-values'

export type Chip = PaletteItem & { readonly label: string; readonly help: string }

/** More than this would push the editor off a small screen. */
const MAX_OWN_CHIPS = 4

const SHAPES: Record<Shape, { readonly label?: string; readonly help: string }> = {
  while: { help: 'Repeats its commands for as long as its question is true.' },
  if: { help: 'Does its commands once, and only if its question is true.' },
  'else if': { help: 'After an if that was false, asks another question.' },
  else: { help: 'After an if that was false, does its commands instead.' },
  for: { help: 'Repeats its commands a number of times. Type the number, or click +1 and −1.' },
  function: { help: 'Makes a command of your own. Type its name.' },
  parameter: {
    label: 'function(n)',
    help: 'Makes a command of your own that is given a value, n. Type its name.',
  },
  '&&': { help: 'And: joins two questions, and is true only if both are.' },
  '||': { help: 'Or: joins two questions, and is true if either is.' },
  let: { help: 'Makes a variable, which starts at 0. Type its name.' },
  '++': { help: 'Adds 1 to a variable.' },
  return: { help: 'Ends your function, and hands back a value.' },
  array: { help: 'Makes a list. Type its values, with commas between them.' },
  'for of': { label: 'for…of', help: 'Repeats its commands for each item of an array.' },
  push: { help: 'Adds a value to the end of an array.' },
}

const NUMBER_CHIPS: readonly Chip[] = [
  { kind: 'number', by: -1, label: '−1', help: 'Makes the number that you are on smaller.' },
  { kind: 'number', by: 1, label: '+1', help: 'Makes the number that you are on bigger.' },
]

const isShape = (entry: string): entry is Shape => Object.hasOwn(SHAPES, entry)

const takesValue = (chip: Chip) => 'takesValue' in chip && chip.takesValue

/** A level's palette, and after it a chip for each thing that the program has made for itself. */
export function chipsFor(
  palette: readonly string[],
  commands: readonly CommandInfo[],
  code: string,
): Chip[] {
  const own = new Map(palette.map((entry) => [entry, ownChips(entry, code)]))
  const standsIn = (entry: string) => ['++', 'push'].includes(entry) && own.get(entry)?.length
  const given = palette.filter((entry) => !standsIn(entry)).map((entry) => chipFor(entry, commands))
  const made = new Map([...own.values()].flat().map((chip) => [chip.label, chip]))
  for (const { label } of given) made.delete(label)
  const needsNumbers = palette.includes('for') || given.some(takesValue)
  return [
    ...given,
    ...(needsNumbers ? NUMBER_CHIPS : []),
    ...[...made.values()].slice(0, MAX_OWN_CHIPS),
  ]
}

/** An entry with round brackets of its own, such as `go("north")`, goes in as it stands. */
function chipFor(entry: string, commands: readonly CommandInfo[]): Chip {
  if (isShape(entry)) return { kind: 'shape', text: entry, label: entry, ...SHAPES[entry] }
  const name = /\w+/.exec(entry)?.[0]
  const {
    kind = 'action',
    help = '',
    parameters = 0,
  } = commands.find((each) => each.name === name) ?? {}
  const whole = entry.includes('(')
  const text = whole ? entry : `${entry}()`
  const not = entry.startsWith('!') ? ' The ! means “not”, and turns the answer round.' : ''
  return { kind, text, label: text, help: help + not, takesValue: !whole && parameters > 0 }
}

/** By pattern, since a program that is being written seldom parses. */
function ownChips(entry: string, code: string): Chip[] {
  const each = (pattern: RegExp, chip: (name: string, rest: string) => Call & Pick<Chip, 'help'>) =>
    Array.from(code.matchAll(pattern), ([, name = '', rest = '']): Chip => {
      const made = chip(name, rest)
      return { ...made, kind: 'own', label: made.text }
    })
  switch (entry) {
    case 'function':
    case 'parameter':
      return each(
        /^[ \t]*function +([\p{L}_$][\p{L}\d_$]{0,23}) *\( *(\)?)/gmu,
        (name, closed) => ({
          text: `${name}()`,
          help: `Calls your function ${name}.`,
          takesValue: !closed,
        }),
      )
    case '++':
      return each(/^[ \t]*let +([\p{L}_$][\p{L}\d_$]{0,23}) *= *\d/gmu, (name) => ({
        text: `${name}++`,
        help: `Adds 1 to ${name}.`,
      }))
    case 'push':
      return each(/^[ \t]*(?:let|const) +([\p{L}_$][\p{L}\d_$]{0,23}) *= *\[/gmu, (name) => ({
        text: `${name}.push()`,
        help: `Adds a value to the end of ${name}.`,
        takesValue: true,
      }))
    default:
      return []
  }
}
