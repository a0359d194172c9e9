import { dirname } from 'node:path'
import { version } from '../../../package.json'
import { validate } from '../../games/kit/schemas'
import { games } from '../../games/registry'
import type { CallName, HostEvent, Input, Replies, Session } from '../../shared/contract'
import { preferencesSchema } from '../../shared/preferences'
import type { Disk } from '../storage/disk'
import { valid } from './call-failure'
import { Context } from './context'
import { createCourseHandlers } from './course-handlers'
import { createHistoryHandlers } from './history-handlers'
import { createPlayerHandlers } from './player-handlers'
import { createQueryHandlers } from './query-handlers'
import { Roster } from './roster'
import { createRunHandlers } from './run-handlers'
import { summarise } from './snapshots'

export type Handlers = {
  readonly [Name in CallName]: (input: Input<Name>) => Replies[Name] | Promise<Replies[Name]>
}

/** The one implementation of the contract. Each input has already passed its schema. */
export function createHandlers(disk: Disk, emit: (event: HostEvent) => void): Handlers {
  const roster = new Roster(disk)
  const context = new Context(roster, emit)
  const { profileOf, gameOf } = context

  const session = (): Session => ({
    version,
    dataFolder: dirname(disk.root),
    profile: roster.playing?.id ?? '',
    players: roster.players,
    preferences: roster.playing?.preferences.value ?? preferencesSchema.parse({}),
    notices: disk.notices.list(),
  })

  function announceSession(): null {
    emit({ type: 'session', session: session() })
    return null
  }

  return {
    ...createRunHandlers(context),
    ...createQueryHandlers(context),
    ...createCourseHandlers(profileOf, emit),
    ...createHistoryHandlers(context),
    ...createPlayerHandlers(roster, announceSession),

    session,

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
