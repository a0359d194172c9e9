/** TypeScript keeps WebAssembly with the DOM's types, which Node's side must not see. */
declare namespace WebAssembly {
  class Memory {
    constructor(pages: { initial: number; maximum: number })
    readonly buffer: ArrayBuffer
    grow(pages: number): number
  }
  type Imports = Record<string, object>
  class Instance {
    constructor(module: object, imports: Imports)
    readonly exports: object
  }
  function compile(bytes: Uint8Array): Promise<object>
}
