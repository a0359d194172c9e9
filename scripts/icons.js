// Draws the logo in every format that the window and the installers need. The results are committed, because
// electron-builder would download a tool to convert them.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { findChromium, NO_CHROMIUM } from './runtimes.js'
import { ensureInstalled, ROOT } from './project.js'

const WINDOW_SIZE = 256
const LINUX_SIZES = [16, 24, 32, 48, 64, 128, 256, 512, 1024]
const WINDOWS_SIZES = [16, 20, 24, 32, 40, 48, 64, 256]
/** The sizes go by the icns format's own names. It has no dependable PNG entry for 16 pixels, so macOS halves ic11. */
const MAC_SIZES = {
  ic11: 32,
  ic12: 64,
  ic07: 128,
  ic13: 256,
  ic08: 256,
  ic14: 512,
  ic09: 512,
  ic10: 1024,
}
/** A Mac icon fills 824 of its 1024 pixels, and casts a shadow on the rest. */
const MAC_STYLE = 'scale: calc(824 / 1024); filter: drop-shadow(0 1.2vw 1.4vw #0006)'

ensureInstalled()
const executablePath = await findChromium()
if (!executablePath) {
  console.error(NO_CHROMIUM)
  process.exit(1)
}
const { chromium } = await import('@playwright/test')
const browser = await chromium.launch({ executablePath })
const logo = readFileSync(join(ROOT, 'src/renderer/ui/logo.svg'), 'utf8')
const build = join(ROOT, 'build')

mkdirSync(join(build, 'icons'), { recursive: true })
for (const size of LINUX_SIZES)
  writeFileSync(join(build, 'icons', `${size}x${size}.png`), await draw(size))
writeFileSync(join(ROOT, 'resources', 'icon.png'), await draw(WINDOW_SIZE))
writeFileSync(join(build, 'icon.ico'), await windowsIcon())
writeFileSync(join(build, 'icon.icns'), await macIcon())
await browser.close()

/** @param {number} size */
async function draw(size, style = '') {
  const page = await browser.newPage({ viewport: { width: size, height: size } })
  await page.setContent(`<style>svg { position: fixed; inset: 0; ${style} }</style>${logo}`)
  const png = await page.screenshot({ omitBackground: true })
  await page.close()
  return png
}

/** A header, a 16-byte entry for each picture, and then the pictures. */
async function windowsIcon() {
  const index = Buffer.alloc(6 + 16 * WINDOWS_SIZES.length)
  index.writeUInt16LE(1, 2)
  index.writeUInt16LE(WINDOWS_SIZES.length, 4)
  const pictures = []
  let offset = index.length
  for (const [place, size] of WINDOWS_SIZES.entries()) {
    const png = await draw(size)
    const entry = index.subarray(6 + 16 * place)
    // Width and height (0 stands for 256), no palette, one plane, 32 bits to a pixel.
    entry.set([size % 256, size % 256, 0, 0, 1, 0, 32, 0])
    entry.writeUInt32LE(png.length, 8)
    entry.writeUInt32LE(offset, 12)
    pictures.push(png)
    offset += png.length
  }
  return Buffer.concat([index, ...pictures])
}

async function macIcon() {
  const pictures = []
  for (const [type, size] of Object.entries(MAC_SIZES))
    pictures.push(macBlock(type, await draw(size, MAC_STYLE)))
  return macBlock('icns', Buffer.concat(pictures))
}

/**
 * @param {string} type
 * @param {Buffer} contents
 */
function macBlock(type, contents) {
  const header = Buffer.alloc(8, type)
  header.writeUInt32BE(header.length + contents.length, 4)
  return Buffer.concat([header, contents])
}
