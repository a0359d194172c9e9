import { pathToFileURL } from 'node:url'
import { ensureElectron, NO_ELECTRON } from './electron-binary.js'
import { BIN, ensureBuilt } from './project.js'

const NEEDS_NO_ELECTRON = ['--browser', '--no-open', '--help', '-h', '--version', '-V']

ensureBuilt()

const args = process.argv.slice(2)
const isSubcommand = args[0] !== undefined && !args[0].startsWith('-')
const wantsElectron = !isSubcommand && !args.some((arg) => NEEDS_NO_ELECTRON.includes(arg))
if (wantsElectron && !(await ensureElectron())) {
  console.log(NO_ELECTRON)
  process.argv.push('--browser')
}

await import(pathToFileURL(BIN).href)
