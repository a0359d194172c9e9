import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { addMeter } from './add-meter.js'

const ID = 'virtual:metered-quickjs'

/** @returns {import('vite').Plugin} Gives the sandbox QuickJS's WebAssembly, with a meter in it. */
export function meteredQuickJs() {
  const file = createRequire(import.meta.url).resolve('@jitl/quickjs-wasmfile-release-sync/wasm')
  return {
    name: 'metered-quickjs',
    resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
    load: (id) =>
      id === `\0${ID}`
        ? `export default '${addMeter(readFileSync(file)).toString('base64')}'`
        : undefined,
  }
}
