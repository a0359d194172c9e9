import { execFile } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { globSync } from 'tinyglobby'
import { expect, it } from 'vitest'
import { ROOT } from '../support/folders'
import { scratchFolder } from '../support/scratch'

const read = (...path) => readFileSync(join(...path), 'utf8')

/** The text under each package's heading. */
function licences() {
  const [, ...parts] = read(ROOT, 'out/renderer/licences.txt').split(/^=+\n(\S+) .+\n=+$/m)
  return Object.fromEntries(parts.flatMap((part, at) => (at % 2 ? [] : [[part, parts[at + 1]]])))
}

it('gives the licence of every package that the source maps find in a build', async () => {
  const out = scratchFolder()
  const vite = join(ROOT, 'node_modules/electron-vite/bin/electron-vite.js')
  await promisify(execFile)(process.execPath, [vite, 'build', '--sourcemap', '--outDir', out], {
    cwd: ROOT,
    env: { ...process.env, NODE_ENV: 'production' },
  })
  const bundled = globSync('**/*.map', { cwd: out })
    .flatMap((map) => JSON.parse(read(out, map)).sources)
    .flatMap((source) => /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(source)?.[1] ?? [])
  expect(bundled).toEqual(expect.arrayContaining(['ws', 'acorn', 'svelte', 'style-mod']))

  const texts = licences()
  expect([...new Set(bundled)].filter((name) => !(texts[name]?.length > 400))).toEqual([])
})

it('gives the licence of every font file', () => {
  const fonts = globSync('**/*.woff2', { cwd: join(ROOT, 'out/renderer/assets') })
  const texts = licences()
  expect(fonts).not.toEqual([])
  for (const font of fonts) {
    const owner = Object.keys(texts).find((name) => font.startsWith(`${name.split('/')[1]}-`))
    expect(texts[owner], font).toMatch(/Copyright.*SIL Open Font License/s)
  }
})

it('credits the artists of the icons, and the authors of QuickJS itself', () => {
  const texts = licences()
  expect(texts['@iconify-json/game-icons']).toMatch(/Lorc.*recoloured.*CC BY 3\.0.*dragon/s)
  expect(texts['@jitl/quickjs-wasmfile-release-sync']).toMatch(/Bellard.*Gordon.*Permission/s)
  expect(texts.pyodide).toMatch(/Mozilla Public License.*Python Software Foundation/s)
})
