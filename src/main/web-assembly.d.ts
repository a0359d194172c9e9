/** TypeScript keeps WebAssembly with the DOM's types, which Node's side must not see. */
declare namespace WebAssembly {
  class Memory {
    constructor(pages: { initial: number; maximum: number })
    readonly buffer: ArrayBuffer
    grow(pages: number): number
  }
  class Global {
    constructor(type: { value: 'i32'; mutable: boolean })
    value: number | bigint
  }
  interface Table {
    get(index: number): (...values: number[]) => unknown
  }
  class Module {
    constructor(bytes: Uint8Array | ArrayBuffer)
    static customSections(module: Module, name: string): ArrayBuffer[]
    static imports(module: Module): { module: string; name: string; kind: string }[]
    readonly [Symbol.toStringTag]: string
  }
  type ImportValue = object
  type Imports = Record<string, object>
  class Instance {
    constructor(module: Module, imports: Imports)
    readonly exports: object
  }
  function validate(bytes: Uint8Array): boolean
  class RuntimeError extends Error {}
  function compile(bytes: Uint8Array): Promise<Module>
}
