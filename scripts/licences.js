import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

/** @typedef {{ name: string, version: string, identifier?: string, text?: string }} Licence */
/** @typedef {import('vite').Rolldown.OutputBundle} Bundle */

const VITE_LIST = 'licences.json'
const RULE = '='.repeat(80)

const HEADING = `Turnstone contains the following work by others, under these licences.

The desktop app also contains Electron and Chromium. Their licences come with it,
in LICENSE.electron.txt and LICENSES.chromium.html.`

/** An icon set's package holds neither its artists' names nor its licence. */
const ICON_CREDITS = new Map([
  [
    'game-icons',
    `Icons by Lorc, Delapouite and the other artists of https://game-icons.net, where
each icon's page names its artist. They are recoloured here, and used under the
Creative Commons Attribution 3.0 Unported licence (CC BY 3.0):
https://creativecommons.org/licenses/by/3.0/`,
  ],
])

/**
 * Vite lists the packages whose code is in a build. These plugins add the fonts and icons, which it
 * does not see, and join the lists of all the builds in `licences.txt`.
 * @param {string[]} others Packages whose code is added after the build, as a service worker's is.
 */
export function thirdPartyLicences(others = []) {
  /** @type {Map<string, Licence>} */
  const found = new Map(others.map((name) => [name, ofPackage(name)]))
  // Pyodide's package holds no licence, and no build sees it, since it is made into an image first.
  const python = readFileSync('build/licences/pyodide.txt', 'utf8').trim()
  found.set('pyodide', { ...describe('pyodide'), text: python })
  return {
    /** @returns {import('vite').Plugin} For every build. */
    collect: () => ({
      name: 'collect-licences',
      config: () => ({ build: { license: { fileName: VITE_LIST } } }),
      generateBundle: {
        order: 'post',
        handler(_, bundle) {
          for (const licence of [...takeViteList(bundle), ...ofAssets(bundle), ...ofIcons(bundle)])
            found.set(`${licence.name} ${licence.version}`, licence)
        },
      },
    }),
    /** @returns {import('vite').Plugin} For a browser's worker, of which Vite makes no list. */
    collectFromWorker: () => ({
      name: 'collect-licences-from-worker',
      generateBundle(_, bundle) {
        const files = Object.values(bundle).flatMap((file) =>
          file.type === 'chunk' ? file.moduleIds : [],
        )
        for (const licence of ofFiles(files))
          found.set(`${licence.name} ${licence.version}`, licence)
      },
    }),
    /** @returns {import('vite').Plugin} For the last build, after its `collect`. */
    write: () => ({
      name: 'write-licences',
      generateBundle: {
        order: 'post',
        handler() {
          const sections = [...found.values()].map(section).sort()
          const source = `${[HEADING, ...sections].join('\n\n')}\n`
          this.emitFile({ type: 'asset', fileName: 'licences.txt', source })
        },
      },
    }),
  }
}

/** @param {Licence} licence */
function section({ name, version, identifier, text }) {
  if (!identifier || !text) throw new Error(`${name} is bundled, but its licence was not found.`)
  return `${RULE}\n${name} ${version} (${identifier})\n${RULE}\n\n${text.replaceAll('\r', '')}`
}

/** @param {Bundle} bundle */
function takeViteList(bundle) {
  const list = bundle[VITE_LIST]
  if (list?.type !== 'asset') throw new Error('Vite did not list the licences.')
  Reflect.deleteProperty(bundle, VITE_LIST)
  /** @type {unknown} */
  const licences = JSON.parse(String(list.source))
  return /** @type {Licence[]} */ (licences)
}

/** @param {Bundle} bundle */
function ofAssets(bundle) {
  return ofFiles(
    Object.values(bundle).flatMap((file) => (file.type === 'asset' ? file.originalFileNames : [])),
  )
}

/** @param {string[]} paths */
function ofFiles(paths) {
  const names = paths.flatMap(
    (path) => /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? [],
  )
  return [...new Set(names)].map(ofPackage)
}

/** @param {string} name */
function ofPackage(name) {
  const file = readdirSync(join('node_modules', name)).find((each) => /^licen[cs]e/i.test(each))
  return { ...describe(name), text: file && readFrom(name, file) }
}

/** @param {Bundle} bundle */
function ofIcons(bundle) {
  const icons = Object.values(bundle)
    .flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []))
    .map((id) => /~icons\/([\w-]+)\/([\w-]+)/.exec(id))
    .filter((match) => match !== null)
  return [...new Set(icons.map(([, set = '']) => set))].map((set) => {
    const names = new Set(icons.filter(([, own]) => own === set).map(([, , name]) => name))
    const credit = ICON_CREDITS.get(set)
    const text = credit && `${credit}\n\nThe icons: ${[...names].sort().join(', ')}.`
    return { ...describe(`@iconify-json/${set}`), text }
  })
}

/** @param {string} name */
function describe(name) {
  /** @type {unknown} */
  const manifest = JSON.parse(readFrom(name, 'package.json'))
  const { version, license } = /** @type {{ version: string, license?: string }} */ (manifest)
  return { name, version, identifier: license }
}

/**
 * @param {string} name
 * @param {string} file
 */
function readFrom(name, file) {
  return readFileSync(join('node_modules', name, file), 'utf8').trim()
}
