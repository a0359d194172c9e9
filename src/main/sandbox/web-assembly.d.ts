/** TypeScript keeps WebAssembly with the DOM's types, which the host must not see. */
declare namespace WebAssembly {
  class Memory {
    constructor(pages: { initial: number; maximum: number })
    readonly buffer: ArrayBuffer
    grow(pages: number): number
  }
  class Instance {
    constructor(module: object, imports: object)
    readonly exports: object
  }
  function compile(bytes: Uint8Array): Promise<object>
}

/** QuickJS's WebAssembly in base 64, as `scripts/metered-quickjs.js` makes it. */
declare module 'virtual:metered-quickjs' {
  const base64: string
  export default base64
}
