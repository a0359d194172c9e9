import { dirname } from 'node:path'
import { version } from '../../../package.json'
import { validate } from '../../games/kit/schemas'
import { games } from '../../games/registry'
import type { CallName, HostEvent, Input, Replies } from '../../shared/contract'
import type { Disk } from '../storage/disk'
import { valid } from './call-failure'
import { Context } from './context'
import { createCourseHandlers } from './course-handlers'
import { Profile } from './profile'
import { createQueryHandlers } from './query-handlers'
import { createRunHandlers } from './run-handlers'
import { summarise } from './snapshots'

export type Handlers = {
  readonly [Name in CallName]: (input: Input<Name>) => Replies[Name] | Promise<Replies[Name]>
}

/** The one implementation of the contract. Each input has already passed its schema. */
export function createHandlers(disk: Disk, emit: (event: HostEvent) => void): Handlers {
  const player = Profile.openFirst(disk)

  const context = new Context(player, emit)
  const { profileOf, gameOf } = context

  return {
    ...createRunHandlers(context),
    ...createQueryHandlers(context),
    ...createCourseHandlers(profileOf, emit),

    session: () => ({
      version,
      dataFolder: dirname(disk.root),
      profile: player.id,
      preferences: player.preferences.value,
      notices: disk.notices.list(),
    }),

    dismissNotice({ id }) {
      disk.notices.clear(id)
      return null
    },

    savePreferences(input) {
      profileOf(input).preferences.save(input.preferences)
      emit({ type: 'preferences', ...input })
      return null
    },

    games: (input) => games.map((game) => summarise(profileOf(input), game)),

    settings(input) {
      const game = gameOf(input)
      const values = profileOf(input).settings(game).value
      return { values, defaults: game.settingsSchema.parse({}), presets: game.presets }
    },

    saveSettings(input) {
      const game = gameOf(input)
      const values = valid(validate(game.settingsSchema, input.values))
      profileOf(input).settings(game).save(values)
      context.announce(input)
      return null
    },
  }
}
