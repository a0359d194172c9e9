import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs'
import { join } from 'node:path'
import { build, ensureInstalled, ROOT } from './project.js'

// To install from a git URL, npm runs a second npm in a temporary clone. With --global, that one
// takes the flag for its own: it installs no build tools, and links the package's final folder to
// the clone, which is then deleted. Both are put right here.
undoLinkToClone()
ensureInstalled()
build()

function undoLinkToClone() {
  const { _PACOTE_NO_PREPARE_: inClone, npm_config_global_prefix: prefix } = process.env
  if (!inClone || !prefix) return
  const folder = join(
    prefix,
    process.platform === 'win32' ? '' : 'lib',
    'node_modules',
    'turnstone',
  )
  const isLink = lstatSync(folder, { throwIfNoEntry: false })?.isSymbolicLink()
  if (!isLink || !existsSync(folder) || realpathSync(folder) !== realpathSync(ROOT)) return
  unlinkSync(folder)
  mkdirSync(folder)
}
