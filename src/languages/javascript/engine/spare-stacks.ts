// Each call in a program takes some of the thread's own stack, and a browser's worker has enough
// for only about 800. So in the web build QuickJS moves to a new stack every few hundred calls.

type Call = (...values: unknown[]) => unknown

/** What `scripts/add-stack-switch.js` adds to QuickJS's exports. */
interface Switchable {
  readonly interpret: Call
  readonly switchTable: { set(index: number, call: Call): void }
  readonly stackEdge: { value: number }
  readonly stackPointer: { value: number }
}

interface Link {
  readonly switchStack: Call
  readonly run: Call
  readonly result: { value: bigint }
}

/** The part of WebAssembly that not every platform has, or has types for. */
interface NewerWebAssembly {
  /** Gives a function that runs `call` at once, on a stack of its own. */
  promising?: (call: Call) => (...values: unknown[]) => Promise<unknown>
}

/** This much of QuickJS's stack, some 250 calls, takes about a third of the least real one. */
const BYTES_ON_A_STACK = 48 * 1024
/** QuickJS has no value with these bits. */
const NO_RESULT = 100n << 32n

/** It does nothing on the desktop, or in a browser that cannot switch stacks. */
export function useSpareStacks(module: WebAssembly.Module, instance: WebAssembly.Instance): void {
  const { promising } = WebAssembly as NewerWebAssembly
  const { Module, Instance } = WebAssembly
  const [linkBytes] = Module.customSections(module, 'link')
  if (!promising || !linkBytes) return
  const { interpret, switchTable, stackEdge, stackPointer } =
    instance.exports as unknown as Switchable
  const imports = { host: { interpret, switchStack } }
  const link = new Instance(new Module(linkBytes), imports).exports as unknown as Link
  const runOnNewStack = promising(link.run)

  function switchStack(...values: unknown[]): bigint {
    const edge = stackEdge.value
    stackEdge.value = stackPointer.value - BYTES_ON_A_STACK
    try {
      const running = runOnNewStack(...values)
      const result = link.result.value
      if (result !== NO_RESULT) return result
      running.catch(() => undefined)
      // The cause would come too late. Any other reason to stop has been noted, and comes first.
      throw new RangeError('The call stack is full.')
    } finally {
      link.result.value = NO_RESULT
      stackEdge.value = edge
    }
  }

  link.result.value = NO_RESULT
  stackEdge.value = stackPointer.value - BYTES_ON_A_STACK
  switchTable.set(0, link.switchStack)
}
