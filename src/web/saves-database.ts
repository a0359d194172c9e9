import { groupBy } from 'es-toolkit'
import { openDB, type DBSchema, type IDBPDatabase, type IDBPObjectStore } from 'idb'
import { joinBytes } from '../base/bytes'
import { randomId } from '../base/random-id'

interface Part {
  readonly file: string
  readonly index: number
  readonly bytes: Uint8Array
}

interface Schema extends DBSchema {
  /** A file is kept in parts, so that a turn adds a line without writing the whole run again. */
  parts: { key: [file: string, index: number]; value: Part }
  /** The one tab that may write. */
  lock: { key: 'holder'; value: string }
}

const STORES = ['parts', 'lock'] as const
type Parts = IDBPObjectStore<Schema, typeof STORES, 'parts', 'readwrite'>

/** Who may write: this tab, another, or nobody, because the browser has cleared the site's data. */
export type Holder = 'this-tab' | 'other-tab' | 'nobody'

const partsOf = (file: string) => IDBKeyRange.bound([file, 0], [file, Infinity])

/**
 * The saves in IndexedDB. The tab that loaded them last holds them, and each write checks that in its
 * own transaction. So two tabs never overwrite each other, even when one was frozen and told nothing.
 */
export class SavesDatabase {
  readonly #tab = randomId()
  #connection: Promise<IDBPDatabase<Schema>> | undefined

  constructor(private readonly name: string) {}

  /** From now on only this tab may write. */
  async take(): Promise<void> {
    await (await this.#connect()).put('lock', this.#tab, 'holder')
  }

  async readAll(): Promise<Map<string, Uint8Array>> {
    const parts = await (await this.#connect()).getAll('parts')
    const files = new Map<string, Uint8Array>()
    const scattered = new Map<string, Uint8Array>()
    for (const [file, own] of Object.entries(groupBy(parts, (part) => part.file))) {
      const bytes = joinBytes(own.map((part) => part.bytes))
      files.set(file, bytes)
      if (own.length > 1) scattered.set(file, bytes)
    }
    // Joining the parts keeps later launches quick. If there is no room for that, they can stay apart.
    await this.replace(scattered).catch(() => undefined)
    return files
  }

  async holder(): Promise<Holder> {
    const holder = await (await this.#connect()).get('lock', 'holder')
    return holder === this.#tab ? 'this-tab' : holder ? 'other-tab' : 'nobody'
  }

  /** Replaces all of these files or none. `null` removes one. */
  replace(files: ReadonlyMap<string, Uint8Array | null>): Promise<void> {
    return this.#write('strict', (parts) =>
      Promise.all(
        [...files].flatMap(([file, bytes]) => [
          parts.delete(partsOf(file)),
          ...(bytes ? [parts.put({ file, index: 0, bytes })] : []),
        ]),
      ),
    )
  }

  /** A turn survives the browser being killed, but does not wait for the disk itself. */
  append(file: string, bytes: Uint8Array): Promise<void> {
    return this.#write('relaxed', async (parts) => {
      const last = await parts.openKeyCursor(partsOf(file), 'prev')
      if (!last) throw new Error('the file has gone')
      await parts.put({ file, index: last.key[1] + 1, bytes })
    })
  }

  async #write(
    durability: IDBTransactionDurability,
    change: (parts: Parts) => Promise<unknown>,
  ): Promise<void> {
    const transaction = (await this.#connect()).transaction(STORES, 'readwrite', { durability })
    const changed = transaction
      .objectStore('lock')
      .get('holder')
      .then((holder) => {
        if (holder !== this.#tab) throw new Error('this tab no longer holds the saves')
        return change(transaction.objectStore('parts'))
      })
      .catch((error: unknown) => {
        // A request that could not even be made would leave those before it to be committed.
        if (!transaction.error) transaction.abort()
        throw error
      })
    await Promise.all([changed, transaction.done])
  }

  #connect(): Promise<IDBPDatabase<Schema>> {
    const forget = () => (this.#connection = undefined)
    return (this.#connection ??= openDB<Schema>(this.name, 1, {
      upgrade(database) {
        database.createObjectStore('parts', { keyPath: ['file', 'index'] })
        database.createObjectStore('lock')
      },
      // A tablet may cut off a tab that is in the background.
      terminated: forget,
    }).catch((error: unknown) => {
      forget()
      throw error
    }))
  }
}
