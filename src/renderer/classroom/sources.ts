import { isLitter, unreadable, type Source } from '../../shared/hand-ins/source'

const UNREADABLE = 'It cannot be read. Has it been moved, or is it still being downloaded?'

function sourceOfFile(file: File, path = file.name): Source {
  return {
    type: 'file',
    path,
    size: file.size,
    read: () =>
      file.arrayBuffer().then(
        (buffer) => ({ ok: true, value: new Uint8Array(buffer) }),
        () => ({ ok: false, error: UNREADABLE }),
      ),
  }
}

/** Asks for files or for one folder, since no system's dialog offers a page both. */
export async function pickSources(what: 'files' | 'folder'): Promise<Source[]> {
  const options = { type: 'file', multiple: true, webkitdirectory: what === 'folder' }
  const input = Object.assign(document.createElement('input'), options)
  await new Promise((resolve) => {
    input.onchange = input.oncancel = resolve
    input.click()
  })
  const files = Array.from(input.files ?? [])
  if (what === 'files') return files.map((file) => sourceOfFile(file))
  return files.length > 0 ? [folderOf(files, 0)] : []
}

/** A chosen folder comes as a flat list of files. These all lie in one folder, `depth` down from it. */
function folderOf(files: readonly File[], depth: number): Source {
  const namesOf = (file?: File) => file?.webkitRelativePath.split('/') ?? []
  function* list(): Generator<Source> {
    const folders = new Map<string, File[]>()
    for (const file of files) {
      const [name = '', ...deeper] = namesOf(file).slice(depth + 1)
      if (isLitter(name)) continue
      if (deeper.length === 0) yield sourceOfFile(file, file.webkitRelativePath)
      else if (folders.has(name)) folders.get(name)?.push(file)
      else folders.set(name, [file])
    }
    for (const inner of folders.values()) yield folderOf(inner, depth + 1)
  }
  const path = namesOf(files[0])
    .slice(0, depth + 1)
    .join('/')
  return { type: 'folder', path, list }
}

/** Takes a drop of files and folders for itself, so that the app does not offer to open them. */
export function takeDrop(event: DragEvent): Promise<Source[]> | undefined {
  // The items can be reached only while the event lasts.
  const sources = Array.from(event.dataTransfer?.items ?? []).flatMap((item) => {
    const entry = item.webkitGetAsEntry()
    const file = item.getAsFile()
    if (entry?.isDirectory) return sourceOfEntry(entry)
    return file ? Promise.resolve(sourceOfFile(file)) : []
  })
  if (sources.length === 0) return undefined
  event.preventDefault()
  return Promise.all(sources)
}

async function sourceOfEntry(entry: FileSystemEntry): Promise<Source> {
  const path = entry.fullPath.slice(1)
  if (entry.isDirectory) {
    return { type: 'folder', path, list: () => listEntries(entry as FileSystemDirectoryEntry) }
  }
  return new Promise((resolve) => {
    ;(entry as FileSystemFileEntry).file(
      (file) => resolve(sourceOfFile(file, path)),
      () => resolve(unreadable(path, UNREADABLE)),
    )
  })
}

async function* listEntries(folder: FileSystemDirectoryEntry): AsyncGenerator<Source> {
  const reader = folder.createReader()
  // A reader gives some of the entries each time, and none when it has given all.
  for (;;) {
    const entries = await new Promise<FileSystemEntry[] | undefined>((resolve) =>
      reader.readEntries(resolve, () => resolve(undefined)),
    )
    if (!entries) yield unreadable(folder.fullPath.slice(1), UNREADABLE)
    if (!entries?.length) return
    yield* await Promise.all(entries.filter(({ name }) => !isLitter(name)).map(sourceOfEntry))
  }
}
