import { version } from '../../../package.json'
import { games } from '../../games/registry'
import type { HostEvent, Session } from '../../shared/contract'
import { preferencesSchema } from '../../shared/preferences'
import { createClassHandlers } from './class'
import { Context } from './context'
import { createCourseHandlers } from './course'
import { createEditorHandlers } from './editor'
import type { Handlers } from './handlers'
import { createHistoryHandlers } from './history'
import { createPlayerHandlers } from './player'
import type { Ports } from '../ports'
import { createQueryHandlers } from './query'
import { Roster } from '../saves/roster'
import { createRunHandlers } from './run'
import { RunningJobs } from '../jobs/running-jobs'
import { AddedPacks } from '../saves/added-packs'
import { createPackHandlers } from './packs'
import { createSettingsHandlers } from './settings'
import { summarise } from './snapshots'

/** The one implementation of the contract. */
export function createHandlers(
  { disk, startWorker }: Ports,
  emit: (event: HostEvent) => void,
): Handlers {
  const packs = new AddedPacks(disk)
  const roster = new Roster(disk, packs)
  const context = new Context(roster, packs, emit, startWorker)
  const running = new RunningJobs()

  const session = (): Session => ({
    version,
    dataFolder: disk.dataFolder,
    profile: roster.playing?.id ?? '',
    players: roster.players,
    preferences: roster.playing?.preferences.value ?? preferencesSchema.parse({}),
    notices: disk.notices.list(),
    saving: disk.saving,
  })

  function announceSession(): null {
    emit({ type: 'session', session: session() })
    return null
  }

  function announceEverything(): void {
    announceSession()
    emit({ type: 'packs-changed' })
    const profile = roster.playing?.id
    if (profile) for (const { id } of games) context.announce({ profile, game: id })
  }

  disk.notices.onChange = () => emit({ type: 'notices', notices: disk.notices.list() })
  disk.on('saving', () => emit({ type: 'saving', saving: disk.saving }))
  disk.on('away', () => [roster, packs].forEach((part) => part.saveAgain()))
  disk.on('retry', () => [roster, packs].forEach((part) => part.readAgain()))
  // Later, so that whatever has just been read is in its place.
  disk.on('recovered', () => queueMicrotask(announceEverything))

  return {
    ...createRunHandlers(context),
    ...createQueryHandlers(context, running),
    ...createCourseHandlers(context, running),
    ...createClassHandlers(context, disk, roster, running),
    ...createHistoryHandlers(context),
    ...createPackHandlers(context),
    ...createEditorHandlers(context, running),
    ...createSettingsHandlers(context),
    ...createPlayerHandlers(disk, roster, announceSession),

    session,

    dismissNotice({ id }) {
      disk.notices.dismiss(id)
      return null
    },

    games: (input) => games.map((game) => summarise(context.profileOf(input), game)),
  }
}
