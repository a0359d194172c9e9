import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { ROOT } from './folders'

export const BIN = join(ROOT, 'out', 'main', 'turnstone.js')

/** Node reads these certificates at every start, which is slow, and the app has no use for them. */
export const env = () => ({ ...process.env, NODE_EXTRA_CA_CERTS: undefined })

/** Runs the built command to its end. */
export function turnstone(args, { nodeFlags = [], ...options } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [...nodeFlags, BIN, ...args], {
    input: '',
    env: env(),
    // Only a guard against a hang.
    timeout: 600_000,
    ...options,
  })
  return { status, stdout: String(stdout), stderr: String(stderr) }
}

/** Starts a process that opens the browser shell, and waits for its address. */
export async function watchShell(child) {
  const exited = once(child, 'exit')
  let output = ''
  const url = await new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (chunk) => {
        output += chunk
        const [, address] = /(http:\/\/127\.0\.0\.1:\d+\/\S+\/)\n/.exec(output) ?? []
        if (address) resolve(address)
      })
    }
    child.on('close', (status) => reject(new Error(`Exited with ${status}: ${output}`)))
  })
  const end = (signal) => {
    child.kill(signal)
    return exited
  }
  return {
    url,
    child,
    output: () => output,
    stop: () => end('SIGTERM'),
    kill: () => end('SIGKILL'),
  }
}

export function startShell(dataFolder, { nodeFlags = [], ...options } = {}) {
  const args = [...nodeFlags, BIN, '--no-open', '--data-dir', dataFolder]
  return watchShell(spawn(process.execPath, args, { env: env(), ...options }))
}
