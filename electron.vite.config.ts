import { resolve } from 'node:path'
import { svelte } from '@sveltejs/vite-plugin-svelte'
import { defineConfig } from 'electron-vite'
import icons from 'unplugin-icons/vite'
import { thirdPartyLicences } from './scripts/licences.js'
import { engines } from './scripts/engines.js'

const licences = thirdPartyLicences()
// Compiling the components takes most of a build, which is no cause for a warning.
const checks = { bundlerTimings: false }

export default defineConfig({
  main: {
    plugins: [engines(), licences.collect()],
    build: {
      // The `turnstone` command runs on the user's Node, which may be older than Electron's.
      target: 'node20.19',
      // Every start of the command, and of a worker, parses all that it loads.
      minify: true,
      externalizeDeps: false,
      rolldownOptions: {
        checks,
        input: {
          index: 'src/main/index.ts',
          turnstone: 'src/main/cli/index.ts',
          worker: 'src/main/workers/entry.ts',
        },
        // ws looks for these native helpers, and does without them.
        external: ['bufferutil', 'utf-8-validate'],
        output: { chunkFileNames: 'chunk-[hash].js' },
      },
    },
  },
  preload: {
    plugins: [licences.collect()],
    build: {
      // A sandboxed preload is one CommonJS file that can require only `electron`.
      externalizeDeps: false,
      rolldownOptions: { checks, output: { format: 'cjs', entryFileNames: '[name].cjs' } },
    },
  },
  renderer: {
    plugins: [
      svelte({ configFile: false }),
      icons({ compiler: 'svelte', scale: 1 }),
      licences.collect(),
      licences.write(),
    ],
    build: {
      minify: true,
      // The block editor's chunk is about 700 KB, and is read from the disk when it is first needed.
      chunkSizeWarningLimit: 900,
      // The content security policy allows no data: addresses.
      assetsInlineLimit: 0,
      rolldownOptions: {
        checks,
        input: {
          index: resolve('src/renderer/index.html'),
          settings: resolve('src/renderer/settings.html'),
        },
        // Left to itself, the bundler cuts what a page needs at launch into sixty files.
        output: {
          codeSplitting: { groups: [{ name: 'launch', tags: ['$initial'], minShareCount: 2 }] },
        },
      },
    },
  },
})
