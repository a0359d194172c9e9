import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { scratchFolder } from './scratch'

/** A program that only notes the arguments of each launch. It is a shell script, so not for Windows. */
export function fakeProgram(name, status = 0) {
  const folder = scratchFolder()
  const [path, log] = [join(folder, name), join(folder, 'launches')]
  writeFileSync(path, `#!/bin/sh\necho "$@" >> "${log}"\nexit ${status}\n`, { mode: 0o755 })
  return {
    folder,
    path,
    launches: () => (existsSync(log) ? readFileSync(log, 'utf8').trimEnd().split('\n') : []),
  }
}
