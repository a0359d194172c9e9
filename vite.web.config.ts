import { readFileSync } from 'node:fs'
import { svelte } from '@sveltejs/vite-plugin-svelte'
import icons from 'unplugin-icons/vite'
import { defineConfig, type Plugin } from 'vite'
import { VitePWA } from 'vite-plugin-pwa'
import { description, productName } from './package.json'
import { thirdPartyLicences } from './scripts/licences.js'
import { meteredQuickJs } from './scripts/metered-quickjs.js'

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
      manifest: {
        name: productName,
        short_name: productName,
        description,
        theme_color: DARK,
        background_color: DARK,
        icons: ICON_SIZES.map((sizes) => ({ src: `icon-${sizes}.png`, sizes, type: 'image/png' })),
      },
      workbox: {
        globPatterns: ['**/*'],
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
  worker: { format: 'es', plugins: () => [meteredQuickJs(), licences.collectFromWorker()] },
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    // QuickJS is the largest, and loads only when a program is run.
    chunkSizeWarningLimit: 1100,
    // The content security policy allows no data: addresses.
    assetsInlineLimit: 0,
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
})
