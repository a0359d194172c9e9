// These scripts run before anything is installed, so they are plain JavaScript on Node alone.
import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { join } from 'node:path'

export const ROOT = join(import.meta.dirname, '..')
export const BIN = join(ROOT, 'out', 'main', 'turnstone.js')

/** Each tool's entry file, since the shims in node_modules/.bin need a shell on Windows. */
const TOOLS = {
  'electron-builder': 'electron-builder/cli.js',
  'electron-vite': 'electron-vite/bin/electron-vite.js',
  eslint: 'eslint/bin/eslint.js',
  oxlint: 'oxlint/bin/oxlint',
  playwright: '@playwright/test/cli.js',
  prettier: 'prettier/bin/prettier.cjs',
  'svelte-check': 'svelte-check/bin/svelte-check',
  tsc: 'typescript/bin/tsc',
  vite: 'vite/bin/vite.js',
  vitest: 'vitest/vitest.mjs',
}

/**
 * Runs a tool, and ends this process if it fails.
 * @param {keyof typeof TOOLS} name
 * @param {string[]} args
 */
export function runTool(name, ...args) {
  runNode(toolFile(name), ...args)
}

/**
 * Runs tools side by side, one to a core. Each one's output is held back until it ends, and is shown
 * only if it failed. Ends this process if any did.
 * @param {[keyof typeof TOOLS, ...string[]][]} commands
 */
export async function runToolsTogether(...commands) {
  const waiting = commands.values()
  /** @type {string[]} */
  const failed = []
  async function takeTurns() {
    for (const [name, ...args] of waiting) {
      const tool = spawn(process.execPath, [toolFile(name), ...args], { cwd: ROOT })
      /** @type {Buffer[]} */
      const output = []
      for (const stream of [tool.stdout, tool.stderr])
        stream.on('data', (/** @type {Buffer} */ chunk) => output.push(chunk))
      await once(tool, 'close')
      if (tool.exitCode === 0) continue
      failed.push(name)
      process.stderr.write(Buffer.concat(output))
    }
  }
  await Promise.all(Array.from({ length: availableParallelism() }, takeTurns))
  if (failed.length === 0) return
  await new Promise((resolve) => process.stderr.write(`Failed: ${failed.join(', ')}\n`, resolve))
  process.exit(1)
}

/** @param {keyof typeof TOOLS} name */
const toolFile = (name) => join(ROOT, 'node_modules', TOOLS[name])

/** @param {string[]} args */
function runNode(...args) {
  const { status } = spawnSync(process.execPath, args, { cwd: ROOT, stdio: 'inherit' })
  if (status !== 0) process.exit(status ?? 1)
}

export function ensureInstalled() {
  if (isInstalled()) return
  const npm = process.env.npm_execpath
  if (!npm) throw new Error('Run this through npm, as in `npm start`.')
  console.log('Installing packages…')
  // The last three undo what `npm install --global` and NODE_ENV=production would pass down.
  runNode(
    npm,
    'ci',
    '--ignore-scripts',
    '--no-audit',
    '--no-fund',
    '--loglevel=error',
    '--include=dev',
    '--global=false',
    '--location=project',
  )
}

function isInstalled() {
  const installed = lockedPackages(join(ROOT, 'node_modules', '.package-lock.json'))
  return Object.entries(lockedPackages(join(ROOT, 'package-lock.json'))).every(
    ([path, { version, optional }]) =>
      path === '' || optional === true || installed[path]?.version === version,
  )
}

/** @param {string} file */
function lockedPackages(file) {
  if (!existsSync(file)) return {}
  /** @type {unknown} */
  const lock = JSON.parse(readFileSync(file, 'utf8'))
  return /** @type {{ packages: Record<string, { version?: string, optional?: boolean }> }} */ (
    lock
  ).packages
}

export function build() {
  runTool('electron-vite', 'build', '--logLevel', 'warn')
}

export function buildWeb() {
  runTool('vite', 'build', '--config', 'vite.web.config.ts', '--logLevel', 'warn')
}

export function ensureBuilt() {
  buildIfStale(build, 'electron.vite.config.ts', 'out/main/turnstone.js', 'out/renderer/index.html')
}

export function ensureWebBuilt() {
  buildIfStale(buildWeb, 'vite.web.config.ts', 'dist/web/sw.js')
}

/**
 * @param {() => void} make
 * @param {string} config
 * @param {string[]} outputs
 */
function buildIfStale(make, config, ...outputs) {
  ensureInstalled()
  /** @param {string} path */
  const changed = (path) => statSync(join(ROOT, path), { throwIfNoEntry: false })?.mtimeMs ?? 0
  const sources = ['src', 'examples', 'resources'].flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' }).map((name) =>
      join(folder, name),
    ),
  )
  const inputs = [
    'package.json',
    'package-lock.json',
    config,
    'scripts/add-meter.js',
    'scripts/add-stack-switch.js',
    'scripts/licences.js',
    ...sources.filter((name) => !name.includes('.test.')),
  ]
  const built = Math.min(...outputs.map(changed))
  if (inputs.every((path) => changed(path) < built)) return
  console.log('Building…')
  make()
}
