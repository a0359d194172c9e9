import { z } from 'zod'
import type { Draft } from '../../shared/drafts'
import { draftPackSchema } from '../../shared/editor-calls'
import type { Disk } from '../storage/disk'
import { DocumentFolder } from '../storage/document-folder'

/** In a profile's folder, since drafts hold their author's solutions. */
export const DRAFTS_FOLDER = 'drafts'

const storedSchema = z.looseObject({
  revision: z.string().default(''),
  pack: draftPackSchema.optional(),
})

/** The packs that a player is making. */
export class PackDrafts {
  readonly files: DocumentFolder<z.infer<typeof storedSchema>>

  constructor(disk: Disk, folder: string) {
    this.files = new DocumentFolder(disk, folder, { kind: 'packDraft', schema: storedSchema })
  }

  get all(): Draft[] {
    return [...this.files.values].flatMap(([name, { revision, pack }]) =>
      pack ? { name, revision, pack } : [],
    )
  }

  /** `base` is the revision that the window believes it is replacing. What it has not seen is kept. */
  save({ name, revision, pack }: Draft, base: string): void {
    const stored = this.files.values.get(name)
    if (stored?.pack && stored.revision !== base) {
      const title = `${stored.pack.title} (from another window)`
      this.files.put({ ...stored, pack: { ...stored.pack, title } })
    }
    this.files.put({ ...stored, revision, pack }, name)
  }
}
