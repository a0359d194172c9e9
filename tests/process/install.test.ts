import { execFileSync, spawn } from 'node:child_process'
import { cpSync, existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it, onTestFinished } from 'vitest'
import { watchShell } from '../support/command'
import { fixture, ROOT } from '../support/folders'
import { scratchFolder } from '../support/scratch'
import { connect } from '../support/socket-client'

const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, encoding: 'utf8', stdio: 'pipe' })

/** A repository of the working tree as it stands, with nothing installed or built. */
function freshRepository() {
  const folder = join(scratchFolder(), 'turnstone')
  const files = run(
    ROOT,
    'git',
    'ls-files',
    '-z',
    '--cached',
    '--others',
    '--exclude-standard',
  ).split('\0')
  for (const file of files)
    if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(folder, file))
  run(folder, 'git', 'init')
  run(folder, 'git', 'add', '.')
  run(
    folder,
    'git',
    '-c',
    'user.name=test',
    '-c',
    'user.email=test@example.invalid',
    'commit',
    '--no-gpg-sign',
    '-m',
    'Test',
  )
  return folder
}

const SOURCES = {
  'npm pack': (folder) =>
    join(folder, run(folder, 'npm', 'pack', '--silent').trim().split('\n').at(-1)),
  'a git URL': (folder) => `git+file://${folder}`,
}

// On Windows both npm and the installed command are batch files.
describe.skipIf(process.platform === 'win32')('installed outside the checkout', () => {
  it.each(Object.entries(SOURCES))(
    'from %s, it plays in the terminal and opens the app',
    { timeout: 300_000 },
    async (_, source) => {
      const prefix = scratchFolder()
      run(
        prefix,
        'npm',
        'install',
        '--global',
        '--prefer-offline',
        '--prefix',
        prefix,
        source(freshRepository()),
      )
      const bin = join(prefix, 'bin', 'turnstone')
      const licences = join(prefix, 'lib/node_modules/turnstone/out/renderer/licences.txt')
      expect(readFileSync(licences, 'utf8')).toContain('Fabrice Bellard')

      const lab = (ending) => fixture('lab', `lab-1.${ending}`)
      const options = { cwd: prefix, input: readFileSync(lab('keys')) }
      expect(execFileSync(bin, ['play', 'escape', '--level', lab('json')], options)).toEqual(
        readFileSync(lab('out')),
      )

      const shell = await watchShell(
        spawn(bin, ['--no-open', '--data-dir', scratchFolder()], { cwd: prefix }),
      )
      onTestFinished(shell.stop)
      const [, script] = /src="([^"]+\.js)"/.exec(await (await fetch(shell.url)).text())
      expect((await fetch(new URL(script, shell.url))).status).toBe(200)
      expect((await (await connect(shell.url)).escape('startRun')).status).toBe('playing')
    },
  )
})
