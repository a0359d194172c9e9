import { z } from 'zod'
import { endlessRoom } from '../generator'
import { roomSchema, type Room } from '../room'
import { ENDLESS_LEVELS } from '../words/levels'

/** A bot's level is one room, or else a difficulty, and then each game is in the room of its seed. */
export const botSetupSchema = z.union([
  z.strictObject({ difficulty: z.enum(ENDLESS_LEVELS.map(({ difficulty }) => difficulty)) }),
  roomSchema,
])
export type BotSetup = z.infer<typeof botSetupSchema>

/** A game that is watched, or whose mistake is looked into, is started many times over. */
let latest: { readonly key: string; readonly room: Room } | undefined

export function roomFor(setup: BotSetup, seed: string): Room {
  if (!('difficulty' in setup)) return setup
  const key = `${setup.difficulty} ${seed}`
  if (latest?.key !== key) latest = { key, room: endlessRoom(setup.difficulty, seed) }
  return latest.room
}
