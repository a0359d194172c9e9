import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { makeFolder, removeFolder } from './folders'

export const DISPLAY_PROGRAMS = process.platform === 'linux' ? ['Xvfb', 'openbox', 'xdotool'] : []

export const SCREEN = { width: 2560, height: 1440 }

/**
 * Starts an X display with a window manager, so that focus and native keys are one worker's alone.
 * `env` sends a program there. Other systems have only the desktop, which is shared.
 */
export async function startDisplay() {
  if (process.platform !== 'linux') return { env: {}, stop: () => Promise.resolve() }

  const screen = `${SCREEN.width}x${SCREEN.height}x24`
  // The server picks a free number and prints it. It ends with its last client, the window manager.
  const server = await startAndHear('Xvfb', [
    '-displayfd',
    '1',
    '-screen',
    '0',
    screen,
    '-terminate',
  ])
  // GTK's dialogs would otherwise remember the tests' files in the developer's own settings.
  const home = makeFolder()
  const env = {
    DISPLAY: `:${server.line}`,
    WAYLAND_DISPLAY: undefined,
    XDG_SESSION_TYPE: 'x11',
    DBUS_SESSION_BUS_ADDRESS: 'disabled:',
    GSETTINGS_BACKEND: 'memory',
    XDG_CACHE_HOME: home,
    XDG_CONFIG_HOME: home,
    XDG_DATA_HOME: home,
  }
  const manager = await startAndHear('openbox', ['--sm-disable', '--startup', 'echo ready'], env)
  return {
    env,
    async stop() {
      await manager.stop()
      await server.stop()
      removeFolder(home)
    },
  }
}

/** Starts a program and waits for the first line that it prints. */
async function startAndHear(program, args, env = {}) {
  const child = spawn(program, args, { env: { ...process.env, ...env } })
  let complaints = ''
  child.stderr.on('data', (chunk) => (complaints += chunk))
  const exited = once(child, 'exit')
  const line = await new Promise((resolve, reject) => {
    child.stdout.once('data', (chunk) => resolve(String(chunk).trim()))
    exited.then(() => reject(new Error(`${program} did not start: ${complaints}`)), reject)
  })
  return { line, stop: () => (child.kill(), exited) }
}
