import { spawn } from 'node:child_process'
import { WINDOWS } from '../../shared/windows'
import { rootSwitches } from '../chromium-switches'
import { findChromium } from './find-browser'

const DEFAULT_OPENERS: Partial<Record<NodeJS.Platform, string>> = {
  win32: 'explorer.exe',
  darwin: 'open',
}

/** Opens an app-style window, else the default browser. If both fail, the printed address remains. */
export function openWindow(url: string): void {
  const openDefault = () =>
    launch(DEFAULT_OPENERS[process.platform] ?? 'xdg-open', [url], () => undefined)
  const chromium = findChromium()
  if (!chromium) {
    openDefault()
    return
  }
  const flags = [
    `--app=${url}`,
    `--window-size=${WINDOWS.game.width},${WINDOWS.game.height}`,
    '--no-first-run',
    '--no-default-browser-check',
    ...rootSwitches(),
  ]
  launch(chromium, flags, openDefault)
}

function launch(program: string, args: string[], onError: () => void): void {
  spawn(program, args, { detached: true, stdio: 'ignore' }).on('error', onError).unref()
}
