import { execFile, execFileSync, spawn } from 'node:child_process'
import { cpSync, existsSync, readFileSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { describe, expect, it } from 'vitest'
import { watchShell } from '../support/command'
import { fixture, ROOT } from '../support/folders'
import { scratchFolder } from '../support/scratch'
import { connect } from '../support/socket-client'

// The checkout's own install has just filled the cache, and asking again about 500 packages is slow.
const env = { ...process.env, npm_config_prefer_offline: 'true', npm_config_audit: 'false' }
const run = async (cwd, program, ...args) =>
  (await promisify(execFile)(program, args, { cwd, env })).stdout

/** A repository of the working tree as it stands, with nothing installed or built. */
async function freshRepository(folder) {
  const files = await run(
    ROOT,
    'git',
    'ls-files',
    '-z',
    '--cached',
    '--others',
    '--exclude-standard',
  )
  for (const file of files.split('\0'))
    if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(folder, file))
  const author = ['-c', 'user.name=test', '-c', 'user.email=test@example.invalid']
  await run(folder, 'git', 'init')
  await run(folder, 'git', 'add', '.')
  await run(folder, 'git', ...author, 'commit', '--no-gpg-sign', '-m', 'Test')
  return folder
}

const SOURCES = {
  'npm pack': async (folder) =>
    join(folder, (await run(folder, 'npm', 'pack', '--silent')).trim().split('\n').at(-1)),
  'a git URL': (folder) => `git+file://${folder}`,
}

// On Windows both npm and the installed command are batch files.
describe.skipIf(process.platform === 'win32').concurrent('installed outside the checkout', () => {
  it.for(Object.entries(SOURCES))(
    'from %s, it plays in the terminal and opens the app',
    async ([, source], { onTestFinished }) => {
      const prefix = scratchFolder(onTestFinished)
      const clone = await freshRepository(join(scratchFolder(onTestFinished), 'turnstone'))
      await run(prefix, 'npm', 'install', '--global', '--prefix', prefix, await source(clone))
      // What was installed must not lean on the clone or its packages.
      await rm(clone, { recursive: true })
      const bin = join(prefix, 'bin', 'turnstone')
      const licences = join(prefix, 'lib/node_modules/turnstone/out/renderer/licences.txt')
      expect(readFileSync(licences, 'utf8')).toContain('Fabrice Bellard')

      const lab = (ending) => fixture('lab', `lab-1.${ending}`)
      const options = { cwd: prefix, input: readFileSync(lab('keys')) }
      expect(execFileSync(bin, ['play', 'escape', '--level', lab('json')], options)).toEqual(
        readFileSync(lab('out')),
      )

      const shell = await watchShell(
        spawn(bin, ['--no-open', '--data-dir', scratchFolder(onTestFinished)], { cwd: prefix }),
      )
      onTestFinished(shell.stop)
      const [, script] = /src="([^"]+\.js)"/.exec(await (await fetch(shell.url)).text())
      expect((await fetch(new URL(script, shell.url))).status).toBe(200)
      expect((await (await connect(shell.url)).escape('startRun')).status).toBe('playing')
    },
  )
})
