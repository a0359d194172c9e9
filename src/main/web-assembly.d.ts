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
  class Module {
    constructor(bytes: Uint8Array | ArrayBuffer)
    static imports(module: object): { kind: string }[]
    static customSections(module: object, name: string): ArrayBuffer[]
  }
  function validate(bytes: Uint8Array): boolean
  function compile(bytes: Uint8Array): Promise<object>
}
