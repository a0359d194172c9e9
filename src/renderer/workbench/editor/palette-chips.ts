import type { Shape } from '../../../games/kit/teaching'
import { LANGUAGES } from '../../../shared/languages'
import type { OpenLevel } from '../../../shared/programs'
import type { Call, PaletteItem } from './planned-edit'

/** What a language puts on the palette. */
export interface PaletteWords {
  /** A shape with no label shows its own name. */
  readonly shapes: Record<Shape, { readonly label?: string; readonly help: string }>
  /** It follows the help of a question that is turned round. */
  readonly not: string
  /** They find what a program has made for itself, by pattern, since one that is being written seldom parses. */
  readonly own: {
    /** Its groups are the name, and the `)` if it has no parameter. */
    readonly functions: RegExp
    readonly counts: RegExp
    readonly lists: RegExp
  }
}

type Level = Pick<OpenLevel, 'palette' | 'commands' | 'language'>

export type Chip = PaletteItem & { readonly label: string; readonly help: string }

/** More than this would push the editor off a small screen. */
const MAX_OWN_CHIPS = 4

const NUMBER_CHIPS: readonly Chip[] = [
  { kind: 'number', by: -1, label: '−1', help: 'Makes the number that you are on smaller.' },
  { kind: 'number', by: 1, label: '+1', help: 'Makes the number that you are on bigger.' },
]

const takesValue = (chip: Chip) => 'takesValue' in chip && chip.takesValue

/** A level's palette, and after it a chip for each thing that the program has made for itself. */
export function chipsFor(level: Level, words: PaletteWords, code: string): Chip[] {
  const { palette } = level
  const own = new Map(palette.map((entry) => [entry, ownChips(entry, level, words, code)]))
  const standsIn = (entry: string) => ['++', 'push'].includes(entry) && own.get(entry)?.length
  const given = palette
    .filter((entry) => !standsIn(entry))
    .map((entry) => chipFor(entry, level, words))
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
function chipFor(
  entry: string,
  { commands, language }: Level,
  { shapes, not }: PaletteWords,
): Chip {
  const isShape = (name: string): name is Shape => Object.hasOwn(shapes, name)
  if (isShape(entry)) return { kind: 'shape', text: entry, label: entry, ...shapes[entry] }
  const name = /\w+/.exec(entry)?.[0]
  const {
    kind = 'action',
    help = '',
    parameters = 0,
  } = commands.find((each) => each.name === name) ?? {}
  const whole = entry.includes('(')
  const text = LANGUAGES[language].code(whole ? entry : `${entry}()`)
  return {
    kind,
    text,
    label: text,
    help: entry.startsWith('!') ? `${help} ${not}` : help,
    takesValue: !whole && parameters > 0,
  }
}

function ownChips(entry: string, { language }: Level, { own }: PaletteWords, code: string): Chip[] {
  const spell = LANGUAGES[language].code
  const each = (pattern: RegExp, chip: (name: string, rest: string) => Call & Pick<Chip, 'help'>) =>
    Array.from(code.matchAll(pattern), ([, name = '', rest = '']): Chip => {
      const made = chip(name, rest)
      return { ...made, kind: 'own', label: made.text }
    })
  switch (entry) {
    case 'function':
    case 'parameter':
      return each(own.functions, (name, closed) => ({
        text: `${name}()`,
        help: `Calls your function ${name}.`,
        takesValue: !closed,
      }))
    case '++':
      return each(own.counts, (name) => ({
        text: spell('_++').replace('_', () => name),
        help: `Adds 1 to ${name}.`,
      }))
    case 'push':
      return each(own.lists, (name) => ({
        text: `${name}.${spell('push')}()`,
        help: `Adds a value to the end of ${name}.`,
        takesValue: true,
      }))
    default:
      return []
  }
}
