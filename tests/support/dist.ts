import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { ROOT } from './folders'
import { refuse, startMirror } from './mirror'
import { placeholderElectron } from './placeholder-electron'

/** Runs `npm run dist` into `folder`, with empty caches and every download aimed at a local mirror. */
export async function dist(folder, args, { placeholder, env } = {}) {
  const mirror = await startMirror(refuse)
  const output = join(folder, 'dist')
  const flags = [...args, `-c.directories.output=${output}`]
  if (placeholder)
    flags.push(`-c.electronDist=${placeholderElectron(placeholder, join(folder, 'electron'))}`)

  const child = spawn(process.execPath, [join(ROOT, 'scripts', 'dist.js'), ...flags], {
    env: {
      PATH: process.env.PATH,
      HOME: folder,
      LOCALAPPDATA: folder,
      TMPDIR: folder,
      ELECTRON_MIRROR: mirror.url,
      ELECTRON_BUILDER_BINARIES_MIRROR: mirror.url,
      ELECTRON_BUILDER_BINARIES_ALLOW_HTTP: 'true',
      ...env,
    },
  })
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'exit'),
  ])
  mirror.close()
  return { status, stdout, stderr, output, requests: mirror.requests }
}
