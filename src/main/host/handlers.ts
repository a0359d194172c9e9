import { dirname } from 'node:path'
import { version } from '../../../package.json'
import type { Entry } from '../../games/kit/run'
import { validate } from '../../games/kit/schemas'
import { findGame, findLevel, games } from '../../games/registry'
import type { CallName, HostEvent, Input, Replies, RunSnapshot } from '../../shared/contract'
import type { Origin } from '../formats/run-record'
import type { Disk } from '../storage/disk'
import { refuse, valid } from './call-failure'
import { createCourseHandlers } from './course-handlers'
import type { LiveRun } from './live-run'
import { newSeed } from './names'
import { Profile } from './profile'
import { snapshot, summarise } from './snapshots'

export type Handlers = {
  readonly [Name in CallName]: (input: Input<Name>) => Replies[Name] | Promise<Replies[Name]>
}

const STALE = 'The game has moved on since this window last saw it.'

/** The one implementation of the contract. Each input has already passed its schema. */
export function createHandlers(disk: Disk, emit: (event: HostEvent) => void): Handlers {
  const player = Profile.openFirst(disk)

  const profileOf = ({ profile }: Input<'games'>) =>
    profile === player.id ? player : refuse('bad-request', `There is no profile "${profile}".`)

  const gameOf = ({ game }: { game: string }) =>
    findGame(game) ?? refuse('bad-request', `There is no game "${game}".`)

  const announce = ({ profile, game }: Input<'currentRun'>) =>
    emit({ type: 'game-changed', profile, game })

  function runOf(input: Input<'restartRun'>): LiveRun {
    const live = profileOf(input).currentRun(gameOf(input))
    return live?.id === input.run ? live : refuse('stale', STALE)
  }

  function start(input: Input<'currentRun'>, origin: Origin) {
    const profile = profileOf(input)
    const live = profile.startRun(gameOf(input), origin)
    announce(input)
    return snapshot(profile, live)
  }

  function apply(input: Input<'quitRun'>, entry: Entry): RunSnapshot {
    const profile = profileOf(input)
    const live = runOf(input)
    if (live.run.turns !== input.seen || live.run.status !== 'playing') refuse('stale', STALE)
    const next = profile.apply(live, entry)
    if (!next.ok) refuse('refused', next.error)
    if (next.value.status !== 'playing') announce(input)
    return snapshot(profile, live, input.seen)
  }

  return {
    ...createCourseHandlers(profileOf),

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
      announce(input)
      return null
    },

    query(input) {
      const { queries } = gameOf(input)
      const query = Object.hasOwn(queries, input.name) ? queries[input.name] : undefined
      return valid(
        query?.(input.input) ?? refuse('bad-request', `There is no query "${input.name}".`),
      )
    },

    currentRun(input) {
      const profile = profileOf(input)
      const live = profile.currentRun(gameOf(input))
      return live ? snapshot(profile, live) : null
    },

    startRun(input) {
      const game = gameOf(input)
      const id = input.level ?? game.levels[0].id
      const level = findLevel(game, id) ?? refuse('bad-request', `There is no level "${id}".`)
      const setup = level.setup(profileOf(input).settings(game).value)
      return start(input, { level: level.id, setup, seed: input.seed ?? newSeed() })
    },

    restartRun(input) {
      const { header } = runOf(input)
      return header.follows
        ? refuse('refused', 'A sequel cannot be tried twice.')
        : start(input, header)
    },

    startSequel(input) {
      const { id, game, run, hasSequel } = runOf(input)
      if (!hasSequel) refuse('refused', 'Nothing follows this game.')
      return start(input, {
        level: null,
        setup: game.sequel?.setup(run.state),
        seed: run.seed,
        follows: id,
      })
    },

    act(input) {
      const action = valid(validate(gameOf(input).rules.actionSchema, input.action))
      return apply(input, { action })
    },

    quitRun: (input) => apply(input, { end: 'quit' }),
  }
}
