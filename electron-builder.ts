import { copyFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Configuration } from 'electron-builder'
import { desktopName } from './package.json'

// A deb must name a home page and a maintainer. These are reserved addresses that lead nowhere.
const homepage = process.env.TURNSTONE_HOMEPAGE || 'https://turnstone.example'
const maintainer = process.env.TURNSTONE_MAINTAINER || 'Turnstone <nobody@turnstone.invalid>'

export default {
  appId: desktopName.replace(/\.desktop$/, ''),
  copyright: 'Copyright © The Turnstone maintainers',
  extraMetadata: { homepage, author: { name: 'Turnstone' } },
  artifactName: '${productName}-${version}-${arch}.${ext}',
  // The app never looks for updates, and the workflow makes the release.
  publish: null,

  // Every library is bundled into out/, so there is no node_modules to pack or rebuild.
  // The packs in resources/ are bundled into out/.
  files: ['out/**', 'resources/icon.png'],
  beforeBuild: () => false,
  // Electron does not promise that an ES module worker loads from an archive. So the workers and
  // their chunks lie beside it, with a package.json to say that they are modules.
  asarUnpack: ['out/main/**', '!out/main/index.js'],
  extraResources: [
    { from: 'build/unpacked-package.json', to: 'app.asar.unpacked/package.json' },
    { from: 'LICENSE', to: 'LICENSE.txt' },
  ],
  // As an extra resource, this would be left out of the archive, where the About dialog reads it.
  afterPack: ({ packager, appOutDir }) =>
    copyFile(
      join(packager.projectDir, 'out/renderer/licences.txt'),
      join(packager.getResourcesDir(appOutDir), 'THIRD-PARTY-LICENCES.txt'),
    ),

  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    grantFileProtocolExtraPrivileges: false,
    enableEmbeddedAsarIntegrityValidation: true,
    onlyLoadAppFromAsar: true,
    // There are no cookies, and an unsigned Mac app would ask for the keychain to encrypt them.
    enableCookieEncryption: false,
  },

  fileAssociations: [
    {
      ext: 'turnstone',
      name: 'Turnstone replay',
      description: 'Turnstone replay',
      mimeType: 'application/x-turnstone-replay',
      role: 'Viewer',
      rank: 'Owner',
    },
    {
      ext: 'turnstone-profile',
      name: 'Turnstone profile',
      description: 'Turnstone profile',
      mimeType: 'application/x-turnstone-profile',
      role: 'Viewer',
      rank: 'Owner',
    },
    {
      ext: 'turnstone-pack',
      name: 'Turnstone pack',
      description: 'Turnstone pack',
      mimeType: 'application/x-turnstone-pack',
      role: 'Viewer',
      rank: 'Owner',
    },
  ],

  win: {
    target: ['nsis', 'portable'],
    icon: 'build/icon.ico',
    // Unlike `signAndEditExecutable: false`, this keeps the icon.
    signExecutable: false,
  },
  nsis: {
    artifactName: '${productName}-${version}-${arch}-setup.${ext}',
    // Asks whether to install for one user, which needs no administrator, or for all.
    oneClick: false,
    allowToChangeInstallationDirectory: true,
    differentialPackage: false,
  },
  portable: {
    artifactName: '${productName}-${version}-${arch}-portable.${ext}',
    // A folder for each launch. With a shared one, a second launch deletes the first one's files.
    // The builder's manual says that `false` asks for this, but its code wants `true`.
    unpackDirName: true,
  },

  mac: {
    target: [{ target: 'dmg', arch: ['arm64', 'x64'] }],
    icon: 'build/icon.icns',
    category: 'public.app-category.puzzle-games',
    // Flipping the fuses voids Electron's signature, and Apple silicon runs nothing without one.
    // The builder's default entitlements turn off library validation, as an ad hoc signature needs.
    identity: '-',
    notarize: false,
  },
  dmg: { writeUpdateInfo: false },

  linux: {
    target: ['AppImage', 'deb'],
    icon: 'build/icons',
    category: 'Game;LogicGame',
    synopsis: 'Grid games to play and to program',
    maintainer,
    syncDesktopName: true,
    // This takes the place of the builder's own launcher for the AppImage, which turns off
    // Chromium's sandbox wherever the system seems to deny it.
    extraFiles: [{ from: 'build/AppRun', to: 'AppRun' }],
  },
  // The builder's default is `--no-sandbox`. It adds `%U` by itself.
  appImage: { executableArgs: [] },
  deb: {
    artifactName: '${name}_${version}_${arch}.${ext}',
    packageCategory: 'games',
    // The builder's own list, which this replaces, lacks the first two.
    depends: [
      'libgbm1',
      'libasound2t64 | libasound2',
      'libgtk-3-0',
      'libnotify4',
      'libnss3',
      'libxss1',
      'libxtst6',
      'xdg-utils',
      'libatspi2.0-0',
      'libuuid1',
      'libsecret-1-0',
    ],
  },
} satisfies Configuration
