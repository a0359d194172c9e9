import { z } from 'zod'
import { LANGUAGE_IDS } from '../languages'
import { MAX_COMMENT_LENGTH } from './comments'

export const newCommentSchema = z.object({
  level: z.string(),
  text: z.string().trim().min(1).max(MAX_COMMENT_LENGTH),
  line: z
    .object({ number: z.int().min(1), code: z.string(), language: z.enum(LANGUAGE_IDS) })
    .optional(),
})

export const commentSchema = newCommentSchema.extend({
  id: z.string(),
  time: z.string(),
  done: z.boolean().optional(),
})
