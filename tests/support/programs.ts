import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { env } from './command'

/** A negative id names a whole group of processes. */
export function killIfAlive(id) {
  try {
    process.kill(id, 'SIGKILL')
  } catch (error) {
    if (error.code !== 'ESRCH') throw error
  }
}

/** Starts a program in a group of its own, so that `kill` also ends all that it has started. */
export function startProgram(file, args, options) {
  const hasGroups = process.platform !== 'win32'
  const child = spawn(file, args, {
    ...options,
    env: { ...env(), ...options.env },
    detached: hasGroups,
  })
  const output = { stdout: '', stderr: '' }
  for (const name of Object.keys(output)) child[name].on('data', (chunk) => (output[name] += chunk))
  const ended = once(child, 'close').then(([status]) => ({ status, ...output }))
  return {
    child,
    output,
    ended,
    kill: () => (killIfAlive(hasGroups ? -child.pid : child.pid), ended),
  }
}
