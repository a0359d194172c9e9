// `scripts/engines.js` makes these modules as the app is built.

/** QuickJS's WebAssembly with a meter in it, in base 64. */
declare module 'virtual:metered-quickjs' {
  const base64: string
  export default base64
}

/** What `scripts/python-image.js` makes. Each part is gzipped, and in base 64. */
declare module 'virtual:python-image' {
  const image: { readonly module: string; readonly memory: string }
  export default image
}
