import { once } from 'es-toolkit'
import { z } from 'zod'
import { placeSchema } from '../../shared/class-calls'
import { commentSchema } from '../../shared/class/comment-schemas'
import type { Comment } from '../../shared/class/comments'
import { COMMENTS_FILE, folderOf } from '../saves/profile-folder'
import type { Disk } from '../storage/disk'
import { Document } from '../storage/document'
import { join } from '../storage/paths'
import { CLASS_FOLDER, KeptFiles } from './kept-files'

const NOTES = {
  kind: 'class',
  schema: z.object({
    place: placeSchema.prefault({}),
    /** Those on the class's files. Each names its file. */
    comments: z.array(commentSchema.extend({ pupil: z.string() })).default([]),
  }),
} as const

const RECEIVED = {
  kind: 'comments',
  schema: z.object({ comments: z.array(commentSchema).default([]) }),
} as const

/** All that is saved between a teacher and a class. Nothing is read until it is wanted. */
export class Classroom {
  readonly #received = new Map<string, Document<{ comments: Comment[] }>>()

  constructor(private readonly disk: Disk) {}

  readonly files = once(() => {
    const files = new KeptFiles(this.disk)
    files.read()
    return files
  })

  /** The teacher's place and comments. */
  readonly notes = once(() => new Document(this.disk, join(CLASS_FOLDER, 'class.json'), NOTES))

  /** The comments that one of this computer's players has been given. */
  received(player: string): Document<{ comments: Comment[] }> {
    const file = join(folderOf(player), COMMENTS_FILE)
    const received = this.#received.get(player) ?? new Document(this.disk, file, RECEIVED)
    this.#received.set(player, received)
    return received
  }
}
