import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { makeFolder, removeFolder } from '../support/folders'
import { appOf, button, expect } from './fixture'

/** Presses a button that saves a file, and gives that file in the form that `pick` takes. */
export async function download(page, press) {
  const click = () => (typeof press === 'string' ? button(page, press) : press).click()
  const { main } = appOf(page)
  const saved = await (main ? saveOnElectron(main, click) : saveInBrowser(page, click))
  return { ...saved, mimeType: 'application/octet-stream' }
}

async function saveInBrowser(page, click) {
  const [file] = await Promise.all([page.waitForEvent('download'), click()])
  return { name: file.suggestedFilename(), buffer: readFileSync(await file.path()) }
}

/** Answers in the dialog's place, as a player who takes the name that is offered. */
async function saveOnElectron(main, click) {
  const folder = makeFolder()
  await main.evaluate(({ dialog }, folder) => {
    const { basename, join } = process.getBuiltinModule('node:path')
    const { showSaveDialog } = dialog
    dialog.showSaveDialog = async (_, { defaultPath }) => {
      dialog.showSaveDialog = showSaveDialog
      return { canceled: false, filePath: join(folder, basename(defaultPath)) }
    }
  }, folder)
  await click()
  const finished = () => readdirSync(folder).filter((name) => !name.endsWith('.draft'))
  await expect.poll(finished).toHaveLength(1)
  const [name] = finished()
  const buffer = readFileSync(join(folder, name))
  removeFolder(folder)
  return { name, buffer }
}

export const drop = (page, ...files) =>
  page.evaluate(
    (files) => {
      const dataTransfer = new DataTransfer()
      for (const [name, bytes] of files)
        dataTransfer.items.add(new File([new Uint8Array(bytes)], name))
      document.body.dispatchEvent(
        new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }),
      )
    },
    files.map(({ name, buffer }) => [name, [...buffer]]),
  )

/** Drops real files or folders, as the system does. */
export async function dropFromDisk(page, ...files) {
  const session = await page.context().newCDPSession(page)
  const data = { items: [], files, dragOperationsMask: 1 }
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await session.send('Input.dispatchDragEvent', { type, x: 400, y: 300, data })
  }
}
