import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { addMeter } from './add-meter.js'
import { pythonImage } from './python-image.js'

const { resolve } = createRequire(import.meta.url)

/** @type {Partial<Record<string, () => string>>} Each gives its module's value, as JSON. */
const MODULES = {
  'virtual:metered-quickjs'() {
    const module = readFileSync(resolve('@jitl/quickjs-wasmfile-release-sync/wasm'))
    return JSON.stringify(addMeter(module).toString('base64'))
  },
  'virtual:python-image': pythonImage,
}

/** @returns {import('vite').Plugin} Gives each language its WebAssembly, with a meter in it. */
export const engines = () => ({
  name: 'engines',
  resolveId: (id) => (MODULES[id] ? `\0${id}` : undefined),
  load(id) {
    const make = id.startsWith('\0') && MODULES[id.slice(1)]
    // A source map of megabytes of base 64 would be slow to make, and no use.
    return make ? { code: `export default ${make()}`, map: { mappings: '' } } : undefined
  },
})
