import type { Result } from '../../base/result'
import { adviceOn, FILE_HEAD_BYTES, isOpenable, oversized } from '../../shared/files'
import type { CarriedFile, FileKind } from '../../shared/files'
import { client } from '../bridge/client.svelte'
import { carry, sendFile, type GivenFile } from '../bridge/files'
import { imports } from './players/imports.svelte'
import { dialogs } from '../ui/dialogs.svelte'
import { route } from '../ui/route.svelte'

/** A file that the window can open. */
interface Offer {
  readonly file: File
  readonly kind: FileKind
}

/** What the "Open a file" dialog has been given. Each file becomes an offer or a complaint. */
class OpenedFiles {
  #offers = $state.raw<readonly Offer[]>([])
  /** Drops are sorted out one after another, so that their files keep their order. */
  #sorting = Promise.resolve()
  complaints = $state.raw<readonly string[]>([])
  /** The room that is being checked before it is played. */
  room = $state.raw<CarriedFile>()

  /** They are imported together. */
  readonly profiles = $derived(this.#offers.filter(({ kind }) => kind === 'profile'))
  /** The rooms and replays, of which only one can be shown. */
  readonly games = $derived(
    this.#offers.filter(({ kind }) => kind === 'level' || kind === 'replay'),
  )
  readonly packs = $derived(this.#offers.filter(({ kind }) => kind === 'pack'))
  readonly comments = $derived(this.#offers.filter(({ kind }) => kind === 'comments'))

  /** A drop can be a slip of the hand, so one that would change anything waits for a yes. */
  offer(files: readonly GivenFile[]): void {
    if (dialogs.open?.kind !== 'open-file') dialogs.open = { kind: 'open-file' }
    this.#sorting = this.#sorting.then(async () => {
      await this.#sort(files)
      const only = this.#only
      if (only?.kind === 'replay' || only?.kind === 'comments') await this.open(only)
    })
  }

  /** Files that the player has picked take the place of the earlier ones, and need no second yes. */
  async choose(files: readonly File[]): Promise<void> {
    if (files.length === 0) return
    this.clear()
    await this.#sort(files.map((file) => ({ file, isFolder: false })))
    if (this.profiles.length > 0) this.importProfiles()
    else if (this.#only) await this.open(this.#only)
  }

  importProfiles(): void {
    imports.add(this.profiles.map(({ file }) => file))
    this.#offers = this.#offers.filter(({ kind }) => kind !== 'profile')
    if (this.#offers.length + this.complaints.length === 0) dialogs.close()
  }

  async open(offer: Offer): Promise<void> {
    if ((offer.kind === 'level' || offer.kind === 'comments') && !client.player) {
      const what = offer.kind === 'level' ? 'room' : 'comments'
      this.complain(`Choose who is playing first, and then open the ${what} again.`)
      return
    }
    this.#offers = this.#offers.filter((other) => other !== offer)
    if (offer.kind === 'level') await this.#openRoom(offer.file)
    else if (offer.kind === 'comments') dialogs.open = { kind: 'comments', file: offer.file }
    else if (offer.kind === 'pack') await this.#addPack(offer.file)
    else await this.#openReplay(offer.file)
  }

  complain(complaint: string): void {
    this.room = undefined
    if (!this.complaints.includes(complaint)) this.complaints = [...this.complaints, complaint]
  }

  clear(): void {
    this.#offers = this.complaints = []
    this.room = undefined
  }

  /** The one file that was given, if it can be opened. */
  get #only(): Offer | undefined {
    return this.#offers.length + this.complaints.length === 1 ? this.#offers[0] : undefined
  }

  async #sort(files: readonly GivenFile[]): Promise<void> {
    const found: Result<Offer, string>[] = []
    for (const given of files) found.push(await identify(given))
    // The player may have cancelled meanwhile.
    if (dialogs.open?.kind !== 'open-file') return
    this.#offers = [...this.#offers, ...found.flatMap((one) => (one.ok ? one.value : []))]
    this.complaints = [...this.complaints, ...found.flatMap((one) => (one.ok ? [] : one.error))]
  }

  async #openRoom(file: File): Promise<void> {
    const carried = await carry(file, 'level')
    if (carried.ok) this.room = carried.value
    else this.complain(carried.error)
  }

  async #addPack(file: File): Promise<void> {
    const added = await sendFile(file, 'pack', (one) => client.call('addPack', one))
    if (!added.ok) {
      this.complain(added.error)
      return
    }
    const { id, title, replaces } = added.value
    if (replaces || !client.player) {
      const news = replaces
        ? 'is updated. Everyone’s code and stars are kept'
        : 'is added for everyone'
      client.warn({ id: 'pack', message: `The pack “${title}” ${news}.` })
    }
    // A teacher who adds it to judge a class stays with the class.
    if (client.player && route.page !== 'class') route.showPack(id)
    if (this.#offers.length + this.complaints.length === 0) dialogs.close()
  }

  async #openReplay(file: File): Promise<void> {
    const replay = await sendFile(file, 'replay', (one) => client.call('openReplay', one))
    if (replay.ok) {
      route.replay = replay.value
      dialogs.close()
    } else {
      this.complain(replay.error)
    }
  }
}

export const openedFiles = new OpenedFiles()

async function identify({ file, isFolder }: GivenFile): Promise<Result<Offer, string>> {
  if (isFolder) return { ok: false, error: adviceOn(file.name, 'folder') }
  const found = await sendFile(file, FILE_HEAD_BYTES, (head) => client.call('fileKind', head))
  if (!found.ok) return found
  const kind = found.value
  if (!isOpenable(kind)) return { ok: false, error: adviceOn(file.name, kind) }
  const tooLarge = oversized(file.name, file.size, kind)
  return tooLarge ? { ok: false, error: tooLarge } : { ok: true, value: { file, kind } }
}
