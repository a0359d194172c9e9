import which from 'which'
import { findChromium } from '../../src/main/browser/find-browser'

/** The same engine without a browser's own window, which takes a quarter of a test's time to make. */
const headlessShell = () => which.sync('chromium-headless-shell', { nothrow: true })

export const launchOptions = {
  executablePath: (!process.env.TURNSTONE_BROWSER && headlessShell()) || findChromium(),
  args: ['--disable-quic', '--disable-gpu'],
}
