import { findChromium } from '../../src/main/browser/find-browser'

export const launchOptions = {
  executablePath: findChromium(),
  args: ['--disable-quic', '--disable-gpu'],
}
