/** QuickJS's WebAssembly in base 64, as `scripts/metered-quickjs.js` makes it. */
declare module 'virtual:metered-quickjs' {
  const base64: string
  export default base64
}
