import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import plist from 'plist'
import { NtExecutable, NtExecutableResource, Resource } from 'resedit'

/** Electron's marker, the wire's version and length, and its fuses as Electron ships them. */
const FUSE_WIRE = Buffer.from('dL7pKGdnNz796PbbjQWNKmHXBZaB9tsX\x01\x09101100011')

const LICENCES = { LICENSE: 'Electron’s licence', 'LICENSES.chromium.html': 'Chromium’s licences' }

/** A real, empty Windows program, since the builder edits its resources. */
function windowsProgram() {
  const program = NtExecutable.createEmpty(false, false)
  const resources = NtExecutableResource.from(program)
  const version = Resource.VersionInfo.createEmpty()
  version.lang = 1033
  version.setStringValues({ lang: 1033, codepage: 1200 }, { ProductName: 'Electron' })
  version.outputToResourceEntries(resources.entries)
  resources.entries.push({
    type: 10,
    id: 1,
    lang: 1033,
    codepage: 1200,
    bin: Uint8Array.from(FUSE_WIRE).buffer,
  })
  resources.outputResource(program)
  return Buffer.from(program.generate())
}

const macBundle = (folder, name) => ({
  [`${folder}/${name}.app/Contents/Info.plist`]: plist.build({
    CFBundleExecutable: name,
    CFBundleIconFile: 'electron.icns',
  }),
  [`${folder}/${name}.app/Contents/MacOS/${name}`]: '',
  [`${folder}/${name}.app/Contents/Resources/electron.icns`]: '',
})

const FILES = {
  linux: () => ({ ...LICENCES, electron: FUSE_WIRE }),
  win: () => ({ ...LICENCES, 'electron.exe': windowsProgram() }),
  mac: () => ({
    ...macBundle('.', 'Electron'),
    ...macBundle('Electron.app/Contents/Frameworks', 'Electron Helper'),
    'Electron.app/Contents/Frameworks/Electron Framework.framework/Electron Framework': FUSE_WIRE,
  }),
}

/** Writes just enough of an Electron download for electron-builder to work on. It cannot be run. */
export function placeholderElectron(system, folder) {
  for (const [path, contents] of Object.entries(FILES[system]())) {
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    writeFileSync(join(folder, path), contents)
  }
  return folder
}
