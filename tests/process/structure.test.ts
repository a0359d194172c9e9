import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from 'acorn'
import { full } from 'acorn-walk'
import { ESLint } from 'eslint'
import ts from 'typescript-eslint'
import { expect, it } from 'vitest'
import { ROOT } from '../support/folders'

/** The packages that a built file imports, itself or through its chunks. */
function packagesOf(file, seen = new Set()) {
  if (seen.has(file)) return []
  seen.add(file)
  const source = readFileSync(join(ROOT, 'out', 'main', file), 'utf8')
  const names = []
  full(parse(source, { ecmaVersion: 'latest', sourceType: 'module' }), (node) => {
    const name = node.source?.value ?? node.source?.quasis?.[0].value.cooked
    if (name) names.push(name)
  })
  return names.flatMap((name) => (name.startsWith('.') ? packagesOf(name, seen) : name))
}

it('keeps Electron out of every chunk of the command', () => {
  expect(packagesOf('index.js')).toContain('electron')
  expect(packagesOf('turnstone.js')).toContain('node:http')
  expect(packagesOf('turnstone.js')).not.toContain('electron')
})

it('keeps Electron out of every chunk of the worker', () => {
  expect(packagesOf('worker.js')).toContain('node:worker_threads')
  expect(packagesOf('worker.js')).not.toContain('electron')
})

it.each(['host', 'web'])('compiles src/%s without Node’s types', (folder) => {
  const tsc = join(ROOT, 'node_modules/typescript/bin/tsc')
  const args = [tsc, '--project', join(ROOT, 'src', folder), '--listFilesOnly']
  const files = execFileSync(process.execPath, args, { encoding: 'utf8' })
  expect(files).toContain('src/host/ports.ts')
  expect(files).not.toContain('@types/node')
})

const eslint = new ESLint({ cwd: ROOT, overrideConfig: ts.configs.disableTypeChecked })

it.each([
  ['games/escape/new.ts', "import 'node:fs'"],
  ['games/escape/new.ts', "import '../../shared/contract'"],
  ['games/escape/new.ts', 'Math.random()'],
  ['games/escape/new.ts', 'Date.now()'],
  ['shared/new.ts', "import '../host/ports'"],
  ['judge/new.ts', "import '../languages/javascript/engine/engine'"],
  ['host/new.ts', "import 'node:fs'"],
  ['host/new.ts', "await import('../main/index')"],
  ['host/new.ts', "import '../games/escape'"],
  ['main/cli/new.ts', "import 'electron'"],
  ['main/browser/new.ts', "export { rmSync as remove } from 'node:fs'"],
  ['renderer/games/escape/new.ts', "export { rules } from '../../../games/escape/rules'"],
  ['renderer/games/escape/new.ts', "import '../../app/registry'"],
  ['renderer/bridge/new.ts', "export type { GameUi } from '../ui/game-ui'"],
  ['renderer/app/new.ts', "import '../../host/ports'"],
  ['renderer/workbench/new.ts', "import '../../games/striker/words'"],
  ['renderer/app/new.ts', 'localStorage.clear()'],
])('has lint stop %s from %s', async (file, code) => {
  const [{ messages }] = await eslint.lintText(code, { filePath: join(ROOT, 'src', file) })
  expect(messages.map(({ ruleId }) => ruleId)).toEqual([
    expect.stringMatching(/no-restricted-|layers/),
  ])
})
