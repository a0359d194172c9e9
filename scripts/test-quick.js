// The inner loop: the types, and the unit tests that the uncommitted changes can affect.
import { ensureInstalled, runTool, runToolsTogether } from './project.js'

ensureInstalled()
await runToolsTogether(
  ['svelte-check', '--tsconfig', 'src/renderer/tsconfig.json', '--fail-on-warnings'],
  ['tsc'],
)
const names = process.argv.slice(2)
runTool(
  'vitest',
  'run',
  '--exclude',
  'tests/**',
  '--passWithNoTests',
  ...(names.length > 0 ? names : ['--changed']),
)
