import type { Span } from '../../../shared/programs'
import type { BlockHead, Kind } from './kinds'

/** More than this would make the editor slow. Numbers in spaces count. */
export const MAX_BLOCKS = 1000

/** In the JavaScript, this line stands above each stray stack, which is written as comments. */
export const STRAY_HEADING = '// Not running:'

/** One block, with those that are in it. Its kind's layout says what the fields and values are. */
export interface Block extends BlockHead {
  readonly id?: string
  /** An empty space is `undefined`. */
  readonly values: readonly (Block | undefined)[]
  readonly body: readonly Block[]
}

export interface BlockProgram {
  readonly functions: readonly Block[]
  /** What is joined to the start. */
  readonly main: readonly Block[]
  /** Stacks that are joined to nothing, and do not run. */
  readonly strays: readonly (readonly Block[])[]
}

/** Where each block is in a text, by its id. */
export type Spans = ReadonlyMap<string, Span>

export const block = (
  kind: Kind,
  fields: Block['fields'] = [],
  values: Block['values'] = [],
  body: Block['body'] = [],
): Block => ({ kind, fields, values, body })

export const number = (value: number): Block => block('number', [String(value)])

export const nameOf = ({ fields }: Block): string => fields[0] ?? ''

/** The words of a field that has commas between them. */
export const itemsOf = (field = ''): string[] =>
  field.split(',').flatMap((item) => item.trim() || [])

export const isNumeral = (item: string): boolean => /^-?(0|[1-9]\d*)(\.\d+)?$/.test(item)

export const parametersOf = ({ fields }: Block): string[] => itemsOf(fields[1])

/** These blocks and all that are in them, in reading order. */
export const within = (blocks: readonly (Block | undefined)[]): Block[] =>
  blocks.flatMap((each) => (each ? [each, ...within(each.values), ...within(each.body)] : []))

export const blocksOf = ({ functions, main, strays }: BlockProgram): Block[] =>
  within([...functions, ...main, ...strays.flat()])

/** The innermost block that holds a place, or else its start. */
export function blockAt(spans: Spans, { from, to }: Span): string | undefined {
  const around = [...spans]
    .filter(([, span]) => span.from <= from && from < span.to)
    .sort(([, a], [, b]) => a.to - a.from - (b.to - b.from))
  return (around.find(([, span]) => to <= span.to) ?? around[0])?.[0]
}
