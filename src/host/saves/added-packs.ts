import { z } from 'zod'
import type { Pack } from '../../shared/packs'
import { packSchema } from '../formats/pack-file'
import { library, type Library } from '../library'
import type { Disk } from '../storage/disk'
import { DocumentFolder } from '../storage/document-folder'

const storedSchema = z.looseObject({ pack: packSchema.optional() })

/**
 * The packs that users have added. They belong to the data folder, so one copy serves every player.
 * Code and stars are kept in the profiles by level id, so they outlast a pack's versions and its removal.
 */
export class AddedPacks {
  readonly #folder: DocumentFolder<z.infer<typeof storedSchema>>
  #made: { readonly from: readonly Pack[]; readonly library: Library } | undefined

  constructor(disk: Disk) {
    this.#folder = new DocumentFolder(disk, 'packs', { kind: 'addedPack', schema: storedSchema })
  }

  /** Of two files with one pack, as two computers can leave, the later stands. */
  get all(): Pack[] {
    const packs = [...this.#folder.values.values()].flatMap(({ pack }) => pack ?? [])
    return [...new Map(packs.map((pack) => [pack.id, pack])).values()]
  }

  /** The built-in levels, and those of these packs. */
  get library(): Library {
    const { all } = this
    const from = this.#made?.from
    if (from?.length !== all.length || all.some((pack, index) => pack !== from[index])) {
      this.#made = { from: all, library: library.with(all) }
    }
    return this.#made?.library ?? library
  }

  /** It takes the place of a pack with the same id. Returns whether there was one. */
  add(pack: Pack): boolean {
    const name = this.#namesOf(pack.id).at(-1)
    this.#folder.put({ pack }, name)
    return name !== undefined
  }

  remove(id: string): void {
    for (const name of this.#namesOf(id)) this.#folder.remove(name)
  }

  readAgain(): void {
    this.#folder.read()
  }

  saveAgain(): void {
    this.#folder.saveAgain()
  }

  #namesOf(id: string): string[] {
    return [...this.#folder.values].flatMap(([name, { pack }]) => (pack?.id === id ? name : []))
  }
}
