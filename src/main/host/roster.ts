import { join } from 'node:path'
import { z } from 'zod'
import { fail, ok, type Result } from '../../games/kit/result'
import { startOf } from '../../games/kit/words'
import type { Player } from '../../shared/player-calls'
import { travels, type ProfileFile } from '../formats/profile-file'
import { decodeText } from '../formats/text'
import type { Disk } from '../storage/disk'
import { Document, toText } from '../storage/document'
import { newId } from './file-names'
import { Profile } from './profile'

const PROFILES = 'profiles'
const CARD_FILE = 'profile.json'

const cardSchema = z.object({
  name: z.string().default('Player'),
  deleted: z.boolean().default(false),
})
type Card = z.infer<typeof cardSchema>

const folderOf = (id: string): string => join(PROFILES, id)

const byName = new Intl.Collator(undefined, { numeric: true, sensitivity: 'accent' })

/** Everyone who has a profile on this computer, and which of them is playing. */
export class Roster {
  readonly #cards = new Map<string, Document<Card>>()
  readonly #opened = new Map<string, Profile>()
  #playing: Profile | undefined
  /** The profile that a newcomer plays under. Its folder appears with its first save. */
  readonly #newcomer: string | undefined

  constructor(private readonly disk: Disk) {
    for (const entry of disk.list(PROFILES)) {
      if (entry.isDirectory() && !entry.name.startsWith('.')) this.#enrol(entry.name)
    }
    this.#newcomer = this.#present().length === 0 ? this.#enrol(newId()) : undefined
    const [only, another] = this.#present()
    if (only && !another) this.choose(only.id)
  }

  get playing(): Profile | undefined {
    return this.#playing
  }

  /** In order of name. A newcomer who has done nothing gives way to anyone who is added. */
  get players(): Player[] {
    const all = Array.from(this.#cards, ([id, { value }]) => ({ id, ...value }))
    const known = all.filter(({ id }) => !this.#isUntouched(id))
    return (known.some(({ deleted }) => !deleted) ? known : all).sort((a, b) =>
      byName.compare(a.name, b.name),
    )
  }

  /** Someone who would be mistaken for anyone else of this name. */
  namesake(name: string): Player | undefined {
    return this.#present().find(
      (player) => byName.compare(player.name, name) === 0 && !this.#isUntouched(player.id),
    )
  }

  /** The name itself if it is free, and else the name with a number. */
  freeName(name: string): string {
    const stem = startOf(name, 36)
    let free = name
    for (let number = 2; this.namesake(free); number++) free = `${stem} ${number}`
    return free
  }

  choose(id: string): void {
    this.#playing = this.#opened.get(id) ?? new Profile(this.disk, id, folderOf(id))
    this.#opened.set(id, this.#playing)
  }

  add(name: string): void {
    this.change(this.#enrol(newId()), { name })
  }

  change(id: string, change: Partial<Card>): void {
    const card = this.#cards.get(id)
    card?.save({ ...card.value, ...change })
    if (change.deleted && this.#playing?.id === id) this.#playing = undefined
  }

  erase(id: string): Result<null, string> {
    const removed = this.disk.removeFolder(folderOf(id))
    if (removed.ok) for (const map of [this.#cards, this.#opened]) map.delete(id)
    return removed
  }

  /** One of a profile's files, by its path from the profile's folder. */
  read(id: string, path: string): Result<Buffer | null, string> {
    return this.disk.read(join(folderOf(id), path))
  }

  export({ id, name }: Player): Result<ProfileFile, string> {
    const files: ProfileFile['files'] = {}
    for (const path of this.disk.filesUnder(folderOf(id)).filter(travels)) {
      const bytes = this.read(id, path)
      if (!bytes.ok) return fail(`${path} cannot be read: ${bytes.error}`)
      if (bytes.value && path !== CARD_FILE) files[path] = decodeText(bytes.value)
    }
    return ok({ player: name, files })
  }

  /** Always into a new folder, so that nothing is overwritten. */
  import({ player, files }: ProfileFile): Result<null, string> {
    const id = newId()
    const card = toText({ name: player, deleted: false })
    const written = this.disk.addFolder(folderOf(id), { ...files, [CARD_FILE]: card })
    if (written.ok) this.#enrol(id)
    return written
  }

  #present(): Player[] {
    return this.players.filter(({ deleted }) => !deleted)
  }

  #isUntouched(id: string): boolean {
    return id === this.#newcomer && this.disk.filesUnder(folderOf(id)).length === 0
  }

  #enrol(id: string): string {
    this.#cards.set(id, new Document(this.disk, join(folderOf(id), CARD_FILE), cardSchema))
    return id
  }
}
