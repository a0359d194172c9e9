import { relative } from 'node:path'
import { watchDownloads } from './downloads.js'
import { ensureBuilt, ROOT } from './project.js'

/** @typedef {{ strict(): Flags, parseSync(): import('electron-builder').CliOptions }} Flags */

ensureBuilt()

// The builder runs in this process, and not as a command, so that its downloads can be watched.
const { build, configureBuildCommand, createYargs } =
  await import('electron-builder/out/builder.js')
/** @type {unknown} The builder's own reader of flags, whose types are not installed. */
const flags = configureBuildCommand(createYargs())
const options = /** @type {Flags} */ (flags).strict().parseSync()

const failedDownload = watchDownloads()
try {
  const files = await build({ ...options, projectDir: ROOT, publish: 'never' })
  for (const file of files) console.log(`Made ${relative(ROOT, file)}`)
} catch (error) {
  console.error(failedDownload() ?? (error instanceof Error ? error.message : error))
  // The builder's other targets may still be at work.
  process.exit(1)
}
