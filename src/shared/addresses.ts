import { z } from 'zod'

// What a call names.
export const inProfile = z.strictObject({ profile: z.string() })
export const inGame = inProfile.extend({ game: z.string() })
export const inRun = inGame.extend({ run: z.string() })
export const carriedFile = z.strictObject({ name: z.string(), base64: z.string() })
/** A name for the page that makes a change, so that it can tell its own changes from another window's. */
export const windowId = z.string().optional()
/** The page's own name for a slow call, by which it can cancel it. */
export const ticket = z.string().optional()
