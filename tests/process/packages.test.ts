import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { cpSync, existsSync, readFileSync, rmSync, statSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { extractAll, getRawHeader } from '@electron/asar'
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses'
import plist from 'plist'
import { Data, NtExecutable, NtExecutableResource, Resource } from 'resedit'
import { globSync } from 'tinyglobby'
import { beforeAll, describe, expect, it } from 'vitest'
import config from '../../electron-builder'
import { dist } from '../support/dist'
import { fixture, makeFolder, removeFolder, ROOT } from '../support/folders'
import { scratchFolder } from '../support/scratch'
import { solutionFile } from '../support/striker'

const PACKAGES = {
  Windows: { app: 'win-unpacked/Turnstone.exe', resources: '../resources' },
  'Intel Macs': { app: 'mac/Turnstone.app', resources: 'Contents/Resources' },
  'Apple silicon': { app: 'mac-arm64/Turnstone.app', resources: 'Contents/Resources' },
  Linux: { app: 'linux-unpacked/turnstone', resources: '../resources' },
}
const SIZE_LIMIT = 6_000_000
const PYTHON_SIZE_LIMIT = 12_000_000
/** Node would otherwise guess that a file is a module, and so hide a missing package.json. */
const NO_GUESSING = '--no-experimental-detect-module'

const folder = makeFolder()
const appOf = (name) => join(folder, 'dist', PACKAGES[name].app)
const resourcesOf = (name) => join(appOf(name), PACKAGES[name].resources)
const filesIn = (cwd) => globSync('**', { cwd, dot: true }).sort()
const ours = (path) => readFileSync(join(ROOT, path))

beforeAll(async () => {
  for (const [system, ...chips] of [
    ['win', '--x64'],
    ['mac', '--x64', '--arm64'],
    ['linux', '--x64'],
  ]) {
    const made = await dist(folder, ['--dir', `--${system}`, ...chips], { placeholder: system })
    expect(made).toMatchObject({ status: 0, stderr: '', requests: [] })
  }
  return () => removeFolder(folder)
})

/** Plain Node cannot read an archive, so this copy of the resources has a folder in its place. */
function unpack(name) {
  const copy = scratchFolder()
  extractAll(join(resourcesOf(name), 'app.asar'), join(copy, 'app.asar'))
  cpSync(join(resourcesOf(name), 'app.asar.unpacked'), join(copy, 'app.asar.unpacked'), {
    recursive: true,
  })
  const inReach = createRequire(join(copy, 'app.asar', 'package.json')).resolve.paths('any')
  expect(inReach.filter((path) => path.endsWith('node_modules') && existsSync(path))).toEqual([])
  return join(copy, 'app.asar')
}

/** Leaves only the worker that lies beside the archive. */
function withoutWorker(app) {
  rmSync(join(app, 'out', 'main', 'worker.js'))
  return app
}

function archiveHash(name) {
  const { headerString } = getRawHeader(join(resourcesOf(name), 'app.asar'))
  return createHash('sha256').update(headerString).digest('hex')
}

describe.each(Object.keys(PACKAGES))('the package for %s', (name) => {
  it('holds the build, its licences and nothing else, in under 6 MB beside Python', () => {
    const built = filesIn(join(ROOT, 'out')).map((file) => `out/${file}`)
    expect(filesIn(unpack(name))).toEqual([...built, 'package.json', 'resources/icon.png'])

    const resources = resourcesOf(name)
    const text = (file) => readFileSync(join(resources, file), 'utf8')
    expect(text('LICENSE.txt')).toBe(String(ours('LICENSE')))
    expect(text('THIRD-PARTY-LICENCES.txt')).toBe(String(ours('out/renderer/licences.txt')))

    const sizes = filesIn(resources).map((file) => statSync(join(resources, file)).size)
    // Python is one chunk, and by far the largest file.
    const python = Math.max(...sizes)
    expect(python).toBeLessThan(PYTHON_SIZE_LIMIT)
    expect(sizes.reduce((sum, size) => sum + size) - python).toBeLessThan(SIZE_LIMIT)
  })

  it('has its fuses flipped', async () => {
    const wire = await getCurrentFuseWire(appOf(name))
    const isOn = (fuse) => String.fromCharCode(wire[FuseV1Options[fuse]]) === '1'
    const fuses = Object.values(FuseV1Options).filter((fuse) => typeof fuse === 'string')
    expect(fuses.filter(isOn)).toEqual([
      'EnableEmbeddedAsarIntegrityValidation',
      'OnlyLoadAppFromAsar',
    ])
  })

  it('plays a game and runs a program, with no node_modules in reach', () => {
    const app = withoutWorker(unpack(name))
    const command = (args, input) =>
      spawnSync(process.execPath, [NO_GUESSING, 'out/main/turnstone.js', ...args], {
        cwd: app,
        input,
        env: {},
        encoding: 'utf8',
      })
    const lab = (ending) => fixture('lab', `lab-1.${ending}`)

    expect(
      command(['play', 'escape', '--level', lab('json')], readFileSync(lab('keys'))),
    ).toMatchObject({ stderr: '', stdout: readFileSync(lab('out'), 'utf8') })
    const { stdout, stderr } = command(['run', solutionFile(1), '--level', 'striker/1', '--json'])
    expect(stderr).toBe('')
    expect(JSON.parse(stdout)).toMatchObject({ passed: true })
  })
})

it('gives the Windows program our icon, our name and the archive’s hash', () => {
  const { entries } = NtExecutableResource.from(NtExecutable.from(readFileSync(appOf('Windows'))))
  const pictures = (icons) => icons.map(({ bin }) => Buffer.from(bin).toString('base64'))
  const [group] = Resource.IconGroupEntry.fromEntries(entries)
  expect(group.icons.map(({ width }) => width || 256)).toEqual([16, 20, 24, 32, 40, 48, 64, 256])
  expect(pictures(group.getIconItemsFromEntries(entries))).toEqual(
    pictures(Data.IconFile.from(ours('build/icon.ico')).icons.map(({ data }) => data)),
  )
  const [version] = Resource.VersionInfo.fromEntries(entries)
  expect(version.getStringValues({ lang: 1033, codepage: 1200 }).ProductName).toBe('Turnstone')
  const integrity = entries.find(({ type }) => type === 'INTEGRITY')
  expect(String(Buffer.from(integrity.bin))).toContain(archiveHash('Windows'))
})

it.each(['Intel Macs', 'Apple silicon'])(
  'tells %s of our icon, our files and the archive’s hash',
  (name) => {
    const info = plist.parse(readFileSync(join(appOf(name), 'Contents', 'Info.plist'), 'utf8'))
    expect(info).toMatchObject({
      CFBundleName: 'Turnstone',
      CFBundleDocumentTypes: [
        { CFBundleTypeExtensions: ['turnstone'], CFBundleTypeRole: 'Viewer' },
        { CFBundleTypeExtensions: ['turnstone-profile'], CFBundleTypeRole: 'Viewer' },
        { CFBundleTypeExtensions: ['turnstone-pack'], CFBundleTypeRole: 'Viewer' },
      ],
      ElectronAsarIntegrity: { 'Resources/app.asar': { hash: archiveHash(name) } },
    })
    const icon = readFileSync(join(resourcesOf(name), info.CFBundleIconFile))
    expect(icon.equals(ours('build/icon.icns'))).toBe(true)
  },
)

it('asks for both kinds of installer on each system, and for its files on all', () => {
  expect(config).toMatchObject({
    win: { target: ['nsis', 'portable'] },
    mac: { target: [{ target: 'dmg', arch: ['arm64', 'x64'] }] },
    linux: { target: ['AppImage', 'deb'] },
    fileAssociations: [
      { ext: 'turnstone' },
      { ext: 'turnstone-profile' },
      { ext: 'turnstone-pack' },
    ],
  })
})
