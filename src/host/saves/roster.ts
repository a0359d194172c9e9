import { z } from 'zod'
import { fail, ok, type Result } from '../../base/result'
import type { Player } from '../../shared/player-calls'
import { toText } from '../formats/json'
import type { ProfileFile } from '../formats/profile-file'
import { newId } from '../../base/ids'
import type { Disk } from '../storage/disk'
import { Document } from '../storage/document'
import { join } from '../storage/paths'
import type { AddedPacks } from './added-packs'
import { PlayerNames } from './player-names'
import { Profile } from './profile'
import { CARD_FILE, folderOf, PROFILES, withLastGoodCopies } from './profile-folder'

const cardSchema = z.object({
  name: z.string().default('Player'),
  deleted: z.boolean().default(false),
  deletedAt: z.iso.datetime().optional(),
})
type Card = z.infer<typeof cardSchema>

const UNREADABLE_NAME = 'Cannot be read'

const byName = new Intl.Collator(undefined, { numeric: true, sensitivity: 'accent' })

/** Everyone who has a profile on this computer, and which of them is playing. */
export class Roster {
  readonly #cards = new Map<string, Document<Card>>()
  readonly #opened = new Map<string, Profile>()
  #playing: Profile | undefined
  /** The profile that a newcomer plays under. Its folder appears with its first save. */
  #newcomer: string | undefined
  #isListed = false
  /** Kept from one import to the next, and dropped at any other change. */
  #knownNames: PlayerNames | undefined

  constructor(
    private readonly disk: Disk,
    private readonly packs: AddedPacks,
  ) {
    void disk.clearLeftovers(PROFILES)
    this.readAgain()
  }

  get playing(): Profile | undefined {
    return this.#playing
  }

  /** In order of name. A newcomer who has done nothing gives way to anyone who is added. */
  get players(): Player[] {
    const all = Array.from(this.#cards, ([id, card]): Player => {
      const read = card.read()
      return read.ok ? { id, ...read.value } : { id, name: UNREADABLE_NAME, deleted: false }
    })
    const known = all.filter(({ id }) => !this.#isUntouched(id))
    return (known.some(({ deleted }) => !deleted) ? known : all).sort((a, b) =>
      byName.compare(a.name, b.name),
    )
  }

  /** Someone who would be mistaken for anyone else of this name. */
  namesake(name: string): Player | undefined {
    return this.#names.ownerOf(name)
  }

  /** The name itself if it is free, and else the name with a number. */
  freeName(name: string): string {
    return this.#names.free(name)
  }

  /** A profile that cannot be read is refused with a sentence, since it would look empty. */
  choose(id: string): Result<null, string> {
    if (!this.#opened.has(id)) {
      const card = this.#readCard(id)
      if (!card.ok) return card
      const files = this.disk.list(folderOf(id))
      if (!files.ok) return fail(`${card.value.name}’s work cannot be read: ${files.error}.`)
      this.#opened.set(id, new Profile(this.disk, id, folderOf(id), this.packs))
    }
    this.#playing = this.#opened.get(id)
    return ok(null)
  }

  /** Whoever adds their name is the one who plays next. */
  add(name: string): Result<null, string> {
    const listed = this.disk.list(PROFILES)
    if (!listed.ok) return fail(`No player can be added now: ${listed.error}.`)
    const id = this.#enrol(newId())
    this.change(id, { name })
    return this.choose(id)
  }

  /** A failure is a sentence. */
  change(id: string, change: Partial<Card>): Result<null, string> {
    const card = this.#readCard(id)
    if (!card.ok) return card
    this.#cards.get(id)?.change((before) => ({ ...before, ...change }))
    this.#knownNames = undefined
    return ok(null)
  }

  delete(id: string): Result<null, string> {
    const changed = this.change(id, { deleted: true, deletedAt: new Date().toISOString() })
    if (changed.ok && this.#playing?.id === id) this.#playing = undefined
    return changed
  }

  /** A failure gives its cause. */
  async erase(id: string): Promise<Result<null, string>> {
    const removed = await this.disk.removeFolder(folderOf(id))
    if (removed.ok) for (const map of [this.#cards, this.#opened]) map.delete(id)
    return removed
  }

  /** Always into a new folder, so that nothing is overwritten. A failure gives its cause. */
  async import({ player, files }: ProfileFile): Promise<Result<null, string>> {
    const id = newId()
    const all = { ...files, [CARD_FILE]: toText('playerCard', { name: player, deleted: false }) }
    const written = await this.disk.addFolder(folderOf(id), withLastGoodCopies(all))
    if (!written.ok) return written
    this.#enrol(id)
    this.#knownNames?.add({ id, name: player, deleted: false })
    return written
  }

  /** Tries again whatever could not be read. */
  readAgain(): void {
    this.#knownNames = undefined
    if (!this.#isListed) this.#list()
    for (const card of this.#cards.values()) card.read()
    for (const profile of this.#opened.values()) profile.readAgain()
  }

  /** Saves all that has been opened, since a folder that has gone away may never come back. */
  saveAgain(): void {
    for (const [id, profile] of this.#opened) {
      this.#cards.get(id)?.saveAgain()
      profile.saveAgain()
    }
  }

  #list(): void {
    const { disk } = this
    const entries = disk.list(PROFILES)
    if (!entries.ok) {
      const path = disk.pathOf(PROFILES)
      disk.reportUnreadable(PROFILES, `The players in ${path} cannot be read: ${entries.error}.`)
      return
    }
    this.#isListed = true
    for (const { name, isFolder } of entries.value) {
      if (isFolder && !this.#cards.has(name)) this.#enrol(name)
    }
    // The first release did not note when, so the wait before erasing begins now.
    for (const { id, deleted, deletedAt } of this.players)
      if (deleted && !deletedAt) this.delete(id)
    if (this.#present().length === 0) this.#newcomer = this.#enrol(newId())
    const [only, another] = this.#present()
    if (only && !another) this.choose(only.id)
    disk.reportRead(PROFILES)
  }

  get #names(): PlayerNames {
    // A newcomer takes the name "Player" with their first save, of which the roster is not told.
    if (this.#newcomer !== undefined && !this.#isUntouched(this.#newcomer)) {
      this.#newcomer = this.#knownNames = undefined
    }
    return (this.#knownNames ??= new PlayerNames(
      this.#present().filter(({ id }) => id !== this.#newcomer),
    ))
  }

  #readCard(id: string): Result<Card, string> {
    return this.#cards.get(id)?.read() ?? fail('That profile is no longer there.')
  }

  #present(): Player[] {
    return this.players.filter(({ deleted }) => !deleted)
  }

  #isUntouched(id: string): boolean {
    if (id !== this.#newcomer) return false
    const files = this.disk.list(folderOf(id))
    return files.ok && files.value.length === 0
  }

  #enrol(id: string): string {
    this.#cards.set(
      id,
      new Document(this.disk, join(folderOf(id), CARD_FILE), {
        kind: 'playerCard',
        schema: cardSchema,
      }),
    )
    return id
  }
}
