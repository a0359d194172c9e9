import type { ZodType } from 'zod'
import type { Preset } from './game'

/** Makes presets that name only what they change from the defaults. */
export function presetMaker<Settings>(schema: ZodType<Settings>) {
  return (name: string, description: string, changes: Partial<Settings>): Preset<Settings> => ({
    name,
    description,
    settings: schema.parse(changes),
  })
}
