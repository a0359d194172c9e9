import { register } from 'node:module'
import { pathToFileURL } from 'node:url'
import * as electron from './electron.js'

register('./hooks.js', import.meta.url)

// The driver sends functions to run here, as Playwright does with a real Electron.
process.on('message', async ({ id, source, argument }) => {
  try {
    process.send({ id, value: await (0, eval)(`(${source})`)(electron, argument) })
  } catch (error) {
    process.send({ id, error: String(error) })
  }
})
process.on('disconnect', () => process.exit(1))

await import(pathToFileURL(process.argv[2]).href)
electron.double.becomeReady()
