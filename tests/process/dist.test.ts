import { execFileSync } from 'node:child_process'
import { chmodSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, it } from 'vitest'
import config from '../../electron-builder'
import { dist } from '../support/dist'
import { scratchFolder } from '../support/scratch'

/** Stands in for the tool that writes a deb, and notes its arguments and the desktop files. */
const FAKE_FPM = `#!/bin/sh
for argument; do
  echo "$argument"
  case "$argument" in *.desktop | *.xml) cat "\${argument%%=*}"; echo ;; esac
done > "$0.log"
`

/** These stand in for the tools that write an AppImage, and keep the folder that would be in it. */
const FAKE_APPIMAGE_TOOLS = {
  [`linux-${process.arch}/mksquashfs`]: '#!/bin/sh\ncp -R "$1" "$HOME/image"\necho image > "$2"\n',
  [`linux-${process.arch}/desktop-file-validate`]: '#!/bin/sh\n',
  'runtime-x64': 'runtime',
  'lib/x64/library': '',
}

function writePrograms(folder, programs) {
  for (const [name, text] of Object.entries(programs)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), text)
    chmodSync(join(folder, name), 0o755)
  }
  return folder
}

describe.runIf(process.platform === 'linux').concurrent('npm run dist', () => {
  it('fails, and names the file, when Electron cannot be downloaded', async ({
    onTestFinished,
  }) => {
    const { status, stdout, stderr } = await dist(scratchFolder(onTestFinished), ['--linux'])
    expect(status).toBe(1)
    expect(stdout + stderr).toMatch(/404.*electron-v45.*\.zip/)
  })

  it('gives the deb its icons, menu entry, file types and home page', async ({
    onTestFinished,
  }) => {
    const folder = writePrograms(scratchFolder(onTestFinished), { fpm: FAKE_FPM })
    const fpm = join(folder, 'fpm')
    const env = { CUSTOM_FPM_PATH: fpm, TURNSTONE_HOMEPAGE: 'https://forge.example/turnstone' }
    const made = await dist(folder, ['--linux', 'deb', '--x64'], { placeholder: 'linux', env })
    expect(made).toMatchObject({ status: 0, stderr: '', requests: [] })
    expect(made.stdout).toMatch(/turnstone_[\d.]+_amd64\.deb/)

    const given = readFileSync(`${fpm}.log`, 'utf8')
    for (const part of [
      '--url\nhttps://forge.example/turnstone\n',
      '-d\nlibgbm1\n',
      '16x16.png=/usr/share/icons/hicolor/16x16/apps/turnstone.png',
      '512x512.png=/usr/share/icons/hicolor/512x512/apps/turnstone.png',
      '<mime-type type="application/x-turnstone-replay">\n  <glob pattern="*.turnstone"/>',
      '<glob pattern="*.turnstone-profile"/>',
      `=/usr/share/applications/${config.appId}.desktop`,
      `\nStartupWMClass=${config.appId}\n`,
      '\nExec=/opt/Turnstone/turnstone %U\n',
      '\nMimeType=application/x-turnstone-replay;application/x-turnstone-profile;application/x-turnstone-pack;\n',
    ])
      expect(given).toContain(part)
  })

  it('gives the AppImage a valid entry, and a launcher that keeps the sandbox', async ({
    onTestFinished,
  }) => {
    const folder = scratchFolder(onTestFinished)
    const env = { APPIMAGE_TOOLS_PATH: writePrograms(join(folder, 'tools'), FAKE_APPIMAGE_TOOLS) }
    const made = await dist(folder, ['--linux', 'AppImage', '--x64'], { placeholder: 'linux', env })
    expect(made).toMatchObject({ status: 0, stderr: '', requests: [] })

    const image = join(folder, 'image')
    expect(readFileSync(join(image, `${config.appId}.desktop`), 'utf8')).toContain(
      '\nExec=AppRun %U\n',
    )
    // The system seems to deny the sandbox its namespaces, and the app prints its arguments.
    writePrograms(image, {
      unshare: '#!/bin/sh\nexit 1\n',
      turnstone: '#!/bin/sh\nprintf "[%s]" "$@"\n',
    })
    const options = { env: { PATH: `${image}:${process.env.PATH}` }, encoding: 'utf8' }
    expect(execFileSync(join(image, 'AppRun'), ['my game.turnstone'], options)).toBe(
      '[my game.turnstone]',
    )
  })
})
