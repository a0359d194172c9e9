import type { ZodType } from 'zod'
import { validate } from '../../base/schemas'
import { preferencesSchema } from '../../shared/preferences'
import { valid } from '../call-failure'
import type { Context } from './context'
import type { Handlers } from './handlers'

/** A window sends only what it has changed, so that two windows do not overwrite each other. */
export function createSettingsHandlers(
  context: Context,
): Pick<Handlers, 'savePreferences' | 'settings' | 'saveSettings'> {
  const { profileOf, gameOf } = context

  return {
    savePreferences({ profile, preferences: changes }) {
      const { preferences } = profileOf({ profile })
      preferences.change((before) => valid(validate(preferencesSchema, { ...before, ...changes })))
      context.emit({ type: 'preferences', profile, preferences: preferences.value })
      return null
    },

    settings(input) {
      const game = gameOf(input)
      const values = profileOf(input).settings(game).value
      return { values, defaults: game.settingsSchema.parse({}), presets: game.presets }
    },

    saveSettings({ values, fallback = {}, ...address }) {
      const game = gameOf(address)
      const { settingsSchema: schema } = game
      const settings = profileOf(address).settings(game)
      const asked = validate(schema, { ...settings.value, ...values })
      settings.change((before) => withValid(schema, withValid(schema, before, fallback), values))
      context.announce(address)
      return { values: settings.value, problems: asked.ok ? [] : asked.error }
    },
  }
}

/** Makes as many of the changes as leave the settings valid, so that one wrong field costs no other. */
function withValid(schema: ZodType<object>, settings: object, changes: object): object {
  const all = validate(schema, { ...settings, ...changes })
  if (all.ok) return all.value
  // One change may be valid only after another, as an exit is once the grid has grown.
  const twice = [changes, changes].flatMap((each) => Object.entries<unknown>({ ...each }))
  return twice.reduce((before, [key, value]) => {
    const one = validate(schema, { ...before, [key]: value })
    return one.ok ? one.value : before
  }, settings)
}
