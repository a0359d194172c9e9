import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { basename } from 'node:path'

/** @returns {import('vite').Plugin} Puts QuickJS's WebAssembly beside its loader, which reads it there. */
export function quickJsFile() {
  const file = createRequire(import.meta.url).resolve('@jitl/quickjs-wasmfile-release-sync/wasm')
  return {
    name: 'quickjs-file',
    generateBundle() {
      this.emitFile({ type: 'asset', fileName: basename(file), source: readFileSync(file) })
    },
  }
}
