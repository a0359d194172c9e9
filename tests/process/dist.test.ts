import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import config from '../../electron-builder'
import { dist } from '../support/dist'
import { neverAnswer, refuse } from '../support/mirror'
import { scratchFolder } from '../support/scratch'

const ELECTRON = ['Electron', 'ELECTRON_MIRROR']
const TOOLS = ['the installer tools', 'ELECTRON_BUILDER_BINARIES_MIRROR']

/** Stands in for the tool that writes a deb, and notes its arguments and the desktop files. */
const FAKE_FPM = `#!/bin/sh
for argument; do
  echo "$argument"
  case "$argument" in *.desktop | *.xml) cat "\${argument%%=*}"; echo ;; esac
done > "$0.log"
`

describe.skipIf(process.platform === 'win32').concurrent('npm run dist', () => {
  it.for([
    ['Electron never comes', { answer: neverAnswer }, ELECTRON, 'no answer'],
    ['Electron is refused', { answer: refuse }, ELECTRON, 'HTTP 404'],
    ['the tools are refused', { answer: refuse, placeholder: 'linux' }, TOOLS, 'HTTP 404'],
  ])(
    'says so in one line when %s',
    async ([, options, [what, mirror], cause], { onTestFinished }) => {
      const folder = scratchFolder(onTestFinished)
      expect(await dist(folder, ['--linux'], options)).toMatchObject({
        status: 1,
        stderr: `No installer was made: ${what} could not be downloaded from 127.0.0.1 (${cause}). Check the connection, or set ${mirror}.\n`,
      })
    },
  )

  it('gives the deb its icons, menu entry, replays and home page', async ({ onTestFinished }) => {
    const folder = scratchFolder(onTestFinished)
    const fpm = join(folder, 'fpm')
    writeFileSync(fpm, FAKE_FPM, { mode: 0o755 })
    const env = { CUSTOM_FPM_PATH: fpm, TURNSTONE_HOMEPAGE: 'https://forge.example/turnstone' }
    const made = await dist(folder, ['--linux', 'deb', '--x64'], { placeholder: 'linux', env })
    expect(made).toMatchObject({ status: 0, stderr: '', requests: [] })
    expect(made.stdout).toMatch(/^Made .*turnstone_[\d.]+_amd64\.deb$/m)

    const given = readFileSync(`${fpm}.log`, 'utf8')
    for (const part of [
      '--url\nhttps://forge.example/turnstone\n',
      '-d\nlibgbm1\n',
      '16x16.png=/usr/share/icons/hicolor/16x16/apps/turnstone.png',
      '512x512.png=/usr/share/icons/hicolor/512x512/apps/turnstone.png',
      '<mime-type type="application/x-turnstone-replay">\n  <glob pattern="*.turnstone"/>',
      `=/usr/share/applications/${config.appId}.desktop`,
      `\nStartupWMClass=${config.appId}\n`,
      '\nExec=/opt/Turnstone/turnstone %F\n',
      '\nMimeType=application/x-turnstone-replay;\n',
    ])
      expect(given).toContain(part)
  })
})
