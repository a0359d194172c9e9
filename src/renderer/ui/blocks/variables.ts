// Blocks have no declarations. A variable that the main program sets is shared with every function,
// and any other belongs to the function that sets it.
import { isCall } from './kinds'
import { nameOf, parametersOf, within, type Block, type BlockProgram } from './program'

export const hasOwnVariable = ({ kind }: Block): boolean => kind === 'count' || kind === 'forEach'
export const usesVariable = ({ kind }: Block): boolean =>
  ['get', 'set', 'change', 'push'].includes(kind)

/** The blocks that use a variable, apart from those in a loop that has its own of that name. */
export function usesOf(name: string, blocks: readonly (Block | undefined)[]): Block[] {
  return blocks.flatMap((each) => {
    if (!each) return []
    const isNamed = nameOf(each) === name
    return [
      ...(isNamed && usesVariable(each) ? [each] : []),
      ...usesOf(name, each.values),
      ...(isNamed && hasOwnVariable(each) ? [] : usesOf(name, each.body)),
    ]
  })
}

/** The variables that these blocks give a value to. */
export function namesSet(blocks: readonly Block[], kinds = ['set']): string[] {
  const sets = ({ kind }: Block) => kinds.includes(kind)
  const names = new Set(within(blocks).filter(sets).map(nameOf))
  return [...names].filter((name) => usesOf(name, blocks).some(sets))
}

/** Every variable that a program makes. */
export function variablesOf(blocks: readonly Block[]): string[] {
  const names = blocks.flatMap((each) => {
    if (each.kind === 'functionWith') return parametersOf(each)
    return each.kind === 'set' || hasOwnVariable(each) ? nameOf(each) : []
  })
  return [...new Set(names)]
}

/** Whether a loop's count is sure to stay the same while it goes round. */
export function isSteady({ values, body }: Block, functions: readonly Block[]): boolean {
  const called = within(body).filter(isCall).map(nameOf)
  const reached = functions.some((each) => called.includes(nameOf(each))) ? functions : []
  const changed = namesSet([...body, ...reached], ['set', 'change', 'push'])
  return within(values).every(
    (each) =>
      !['answer', 'random'].includes(each.kind) &&
      !(each.kind === 'get' && changed.includes(nameOf(each))),
  )
}

/** The blocks that set a variable before anything reads it, or nothing if some use has no such block. */
function firstSets(name: string, stack: readonly Block[]): Block[] | undefined {
  const found: Block[] = []
  for (const each of stack) {
    if (usesOf(name, [each]).length === 0) continue
    if (usesOf(name, each.values).length > 0) return undefined
    if (usesVariable(each)) return each.kind === 'set' ? [...found, each] : undefined
    const inner = firstSets(name, each.body)
    if (!inner) return undefined
    found.push(...inner)
  }
  return found
}

/** The `set` blocks that JavaScript writes as declarations. Par allows no statement just for those. */
export function declarationsOf({ main, functions }: BlockProgram): Map<Block, 'let' | 'var'> {
  const declarations = new Map<Block, 'let' | 'var'>()
  function declare(name: string, stack: readonly Block[], isShared = false) {
    const lets = isShared ? undefined : firstSets(name, stack)
    const first = usesOf(name, stack).find(({ kind }) => kind === 'set')
    if (lets) for (const each of lets) declarations.set(each, 'let')
    else if (first) declarations.set(first, stack.includes(first) ? 'let' : 'var')
  }
  const globals = namesSet(main)
  for (const name of globals) {
    const sharers = functions.filter((each) => !parametersOf(each).includes(name))
    const first = usesOf(name, main).find(({ kind }) => kind === 'set')
    // A `let` with the name of a function could not be read back.
    if (first && functions.some((each) => nameOf(each) === name)) declarations.set(first, 'var')
    else declare(name, main, usesOf(name, sharers).length > 0)
  }
  for (const each of functions) {
    const known = [...globals, ...parametersOf(each)]
    for (const name of namesSet(each.body)) if (!known.includes(name)) declare(name, each.body)
  }
  return declarations
}

/** Such as `count2`, if `count` is taken. */
export function unusedName(name: string, taken: readonly string[]): string {
  let count = 1
  while (taken.includes(count === 1 ? name : `${name}${count}`)) count++
  return count === 1 ? name : `${name}${count}`
}
