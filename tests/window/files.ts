import { readFileSync } from 'node:fs'
import { button } from './fixture'

/** Presses a button that saves a file, and gives that file in the form that `pick` takes. */
export async function download(page, press) {
  const saved = page.waitForEvent('download')
  await (typeof press === 'string' ? button(page, press) : press).click()
  const file = await saved
  const buffer = readFileSync(await file.path())
  return { name: file.suggestedFilename(), mimeType: 'application/octet-stream', buffer }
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
