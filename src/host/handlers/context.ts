import type { Game } from '../../games/kit/game'
import type { Entry } from '../../games/kit/run'
import { findCourse, findGame } from '../../games/registry'
import type { HostEvent, Input } from '../../shared/contract'
import type { Origin } from '../formats/run-record'
import { refuse } from '../call-failure'
import { wasPlayed, outlineOf } from '../saves/history'
import type { LiveRun } from '../saves/live-run'
import type { StartWorker } from '../ports'
import type { AddedPacks } from '../saves/added-packs'
import type { Profile } from '../saves/profile'
import type { Roster } from '../saves/roster'
import { levelOf } from './course-lookup'

export const STALE = 'The game has moved on since this window last saw it.'

/** Finds what a call names, or refuses it. */
export class Context {
  constructor(
    private readonly roster: Roster,
    readonly packs: AddedPacks,
    readonly emit: (event: HostEvent) => void,
    readonly startWorker: StartWorker,
  ) {}

  /** Only the one who is playing, so that a late call cannot reach into another's profile. */
  readonly profileOf = ({ profile }: Input<'games'>): Profile => {
    const { playing } = this.roster
    if (playing?.id === profile) return playing
    return this.roster.players.some(({ id }) => id === profile)
      ? refuse('stale', 'Someone else is playing now.')
      : refuse('bad-request', `There is no profile "${profile}".`)
  }

  readonly gameOf = ({ game }: { game: string }): Game =>
    findGame(game) ?? refuse('bad-request', `There is no game "${game}".`)

  /** A level of the library, or one that only the present player has. */
  readonly levelOf = (input: { game: string; level: string }): ReturnType<typeof levelOf> => {
    const [player, course] = [this.roster.playing, findCourse(input.game)]
    const tried = player?.trial?.course === course ? player?.trial?.level : undefined
    const level = [tried, course && player?.playedLevel(course)].find(
      (one) => one?.id === input.level,
    )
    return course && level ? { course, level } : levelOf(input, this.packs.library)
  }

  runOf(input: Input<'startSequel'>): LiveRun {
    const live = this.profileOf(input).runs.current(this.gameOf(input))
    return live?.id === input.run ? live : refuse('stale', STALE)
  }

  start(input: Input<'currentRun'>, origin: Origin, entries: readonly Entry[] = []): LiveRun {
    const { runs } = this.profileOf(input)
    return this.switchRun(input, () => {
      const live = runs.start(this.gameOf(input), origin)
      for (const entry of entries) runs.apply(live, entry)
      return live
    })
  }

  /** Puts another run in the place of a game's present one. The pages hear if that gave anything up. */
  switchRun({ profile, game }: Input<'currentRun'>, makeCurrent: () => LiveRun): LiveRun {
    const before = this.profileOf({ profile }).runs.current(this.gameOf({ game }))
    const wasOpen =
      before?.run.status === 'playing' ? wasPlayed(outlineOf(before)) : before?.hasSequel
    const live = makeCurrent()
    this.announce({ profile, game })
    if (before && wasOpen && live !== before && live.header.follows !== before.id) {
      const { id: run, shownTurn } = before
      const view = before.game.rules.view(before.run.state)
      this.emit({ type: 'gave-up', profile, game, run, shownTurn, view })
    }
    return live
  }

  announce({ profile, game }: Input<'currentRun'>): void {
    this.emit({ type: 'game-changed', profile, game })
  }
}
