import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import { FILE_KINDS } from '../../shared/files'

/** What the app's own program has been asked to do. */
export type Launch =
  /** It stands in for the `turnstone` command, and `args` are that command's. */
  { readonly kind: 'command'; readonly args: readonly string[] } | WindowLaunch

export interface WindowLaunch {
  readonly kind: 'window'
  readonly dataDir: string | undefined
  /** The full paths of the files to open. */
  readonly files: readonly string[]
}

const OPTIONS = {
  'data-dir': { type: 'string' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'V' },
} as const

const OPENED_ENDINGS = [
  FILE_KINDS.replay,
  FILE_KINDS.profile,
  FILE_KINDS.pack,
  FILE_KINDS.comments,
].map(({ extension }) => `.${extension}`)

/** A desktop passes whole paths, so a bare word such as `run` was typed as a command. */
const COMMAND_NAME = /^[a-z]+$/i

export function readLaunch(args: readonly string[]): Launch {
  // The reading is not strict, since Chromium's own switches are among the arguments.
  const { values, positionals } = parseArgs({ args: [...args], options: OPTIONS, strict: false })
  if (values.help || values.version || COMMAND_NAME.test(positionals[0] ?? '')) {
    // Chromium needs this switch to start as root, and the command does not know it.
    return { kind: 'command', args: args.filter((arg) => arg !== '--no-sandbox') }
  }
  const dataDir = values['data-dir']
  return {
    kind: 'window',
    dataDir: typeof dataDir === 'string' ? dataDir : undefined,
    files: filesToOpen(positionals, process.cwd()),
  }
}

/** The full paths of the replays and profiles among the arguments of a launch in `folder`. */
export function filesToOpen(args: readonly string[], folder: string): string[] {
  const files = args.filter(
    (arg) =>
      !arg.startsWith('-') && OPENED_ENDINGS.some((ending) => arg.toLowerCase().endsWith(ending)),
  )
  // A Linux desktop may give an address in place of a path.
  return files.map((file) =>
    file.startsWith('file:///') ? fileURLToPath(file) : resolve(folder, file),
  )
}

/** In a checkout, Electron is first told the app's folder, which is no argument of the app's. */
export function ownArguments(): string[] {
  const args = process.argv.slice(1)
  const folder = process.defaultApp ? args.findIndex((arg) => !arg.startsWith('-')) : -1
  return args.filter((_, index) => index !== folder)
}
