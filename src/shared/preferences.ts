import { z } from 'zod'

export const preferencesSchema = z.strictObject({
  keys: z
    .enum(['standard', 'lab'], { error: '"keys" must be "standard" or "lab".' })
    .default('standard'),
})
/** Settings that belong to no one game. */
export type Preferences = z.infer<typeof preferencesSchema>
