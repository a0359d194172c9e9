import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { svelte } from '@sveltejs/vite-plugin-svelte'
import icons from 'unplugin-icons/vite'
import { defineConfig, type Plugin } from 'vite'
import { VitePWA } from 'vite-plugin-pwa'
import project from './package.json' with { type: 'json' }
import { addStackSwitch } from './scripts/add-stack-switch.js'
import { thirdPartyLicences } from './scripts/licences.js'
import { engines } from './scripts/engines.js'

// Vite obeys an inherited NODE_ENV, and any other value would publish a development build.
process.env.NODE_ENV = 'production'

const FOLDER = 'dist/web'
const ICON_SIZES = ['256x256', '512x512']
const DARK = '#0c0b11'

const licences = thirdPartyLicences(['workbox-core', 'workbox-precaching', 'workbox-routing'])

const appIcons: Plugin = {
  name: 'app-icons',
  generateBundle() {
    for (const size of ICON_SIZES) {
      const source = readFileSync(`build/icons/${size}.png`)
      this.emitFile({ type: 'asset', fileName: `icon-${size}.png`, source })
    }
  },
}

const quickJsForBrowsers: Plugin = {
  name: 'quickjs-for-browsers',
  enforce: 'pre',
  transform(code, id) {
    if (id.endsWith('virtual:metered-quickjs')) {
      const metered = Buffer.from(code.split(/['"]/)[1] ?? '', 'base64')
      return `export default '${addStackSwitch(metered).toString('base64')}'`
    }
    // The library's own copy is never used, and would be cached for nothing.
    return id.includes('quickjs-wasmfile')
      ? code.replaceAll('"emscripten-module.wasm",import.meta.url', '/* @vite-ignore */$&')
      : null
  },
}

/** A browser then refuses a file of another version, as from a server that is only half updated. */
function withIntegrity<Entry extends { url: string }>(entry: Entry) {
  const hash = createHash('sha256').update(readFileSync(`${FOLDER}/${entry.url}`))
  return { ...entry, integrity: `sha256-${hash.digest('base64')}` }
}

export default defineConfig({
  root: 'src/web',
  // Every address is relative, so the folder works under any path.
  base: './',
  plugins: [
    svelte({ configFile: false }),
    icons({ compiler: 'svelte', scale: 1 }),
    appIcons,
    licences.collect(),
    licences.write(),
    VitePWA({
      injectRegister: false,
      includeManifestIcons: false,
      manifest: {
        name: project.productName,
        short_name: project.productName,
        description: 'Turn-based grid games to play, and then to program.',
        theme_color: DARK,
        background_color: DARK,
        icons: ICON_SIZES.map((sizes) => ({ src: `icon-${sizes}.png`, sizes, type: 'image/png' })),
      },
      workbox: {
        globPatterns: ['**/*'],
        // The plugin adds the manifest itself.
        globIgnores: ['manifest.webmanifest'],
        maximumFileSizeToCacheInBytes: Number.MAX_SAFE_INTEGER,
        manifestTransforms: [(entries) => ({ manifest: entries.map(withIntegrity) })],
        inlineWorkboxRuntime: true,
        // A new version waits until every tab of the old one is closed, so that the two never mix.
        skipWaiting: false,
        // The first visit can then go offline without being loaded again.
        clientsClaim: true,
        // The app has one page, and other pages on the site are not its business.
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
      },
    }),
  ],
  worker: {
    format: 'es',
    plugins: () => [quickJsForBrowsers, engines(), licences.collectFromWorker()],
  },
  build: {
    outDir: `../../${FOLDER}`,
    emptyOutDir: true,
    // Python is the largest, and loads only when it is chosen.
    chunkSizeWarningLimit: 12_000,
    // The content security policy allows no data: addresses.
    assetsInlineLimit: 0,
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
})
