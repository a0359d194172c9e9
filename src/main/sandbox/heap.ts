import { MEGABYTE } from '../../shared/files'
import type { Allocator } from './quickjs'

/** Larger than any gap that compiling a program leaves, so it is placed after all that is in use. */
const PROBE_BYTES = 24 * MEGABYTE
/** Covers what the allocator notes beside a block. */
const MARGIN = 64

/** Puts the instance back as it was when this was made. */
export type Rewind = () => void

/**
 * All of QuickJS's state is its memory: static data, then the C stack, then the heap. Copying that
 * back takes a twentieth of the time that making a fresh world and compiling into it does.
 */
export class Heap {
  readonly #bytes: Uint8Array
  readonly #allocator: Allocator
  /** Between calls the stack holds nothing, and it is too large to copy. */
  readonly #stack: { readonly from: number; readonly to: number }

  /** The instance must not have been used yet. */
  constructor(allocator: Allocator, memory: ArrayBuffer) {
    this.#allocator = allocator
    this.#bytes = new Uint8Array(memory)
    const to = this.#end() - MARGIN * 2
    // The static data takes under a tenth of a megabyte, and the stack five.
    this.#stack = { from: to - 4.875 * MEGABYTE, to }
  }

  /** Only between calls into QuickJS. */
  mark(): Rewind {
    const end = this.#end()
    const data = this.#bytes.slice(0, this.#stack.from)
    const heap = this.#bytes.slice(this.#stack.to, end)
    return () => {
      this.#bytes.set(data)
      this.#bytes.set(heap, this.#stack.to)
    }
  }

  #end(): number {
    const probe = this.#allocator._malloc(PROBE_BYTES)
    this.#allocator._free(probe)
    return probe + MARGIN
  }
}
