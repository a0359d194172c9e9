import { readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { makeFolder, removeFolder } from '../support/folders'
import { appOf, button } from './fixture'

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

async function saveOnElectron(main, click) {
  const folder = makeFolder()
  const saving = await main.evaluateHandle(
    ({ session }, prefix) => ({
      path: new Promise((resolve) =>
        session.defaultSession.once('will-download', (_, item) => {
          item.setSavePath(prefix + item.getFilename())
          item.once('done', () => resolve(item.getSavePath()))
        }),
      ),
    }),
    join(folder, '/'),
  )
  await click()
  const path = await saving.evaluate(({ path }) => path)
  const buffer = readFileSync(path)
  removeFolder(folder)
  return { name: basename(path), buffer }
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
