import type { Game } from '../../games/kit/game'
import type { Entry } from '../../games/kit/run'
import { findGame } from '../../games/registry'
import type { HostEvent, Input } from '../../shared/contract'
import type { Origin } from '../formats/run-record'
import { refuse } from './call-failure'
import type { LiveRun } from './live-run'
import type { Profile } from './profile'
import type { Roster } from './roster'

export const STALE = 'The game has moved on since this window last saw it.'

/** Finds what a call names, or refuses it. */
export class Context {
  constructor(
    private readonly roster: Roster,
    private readonly emit: (event: HostEvent) => void,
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

  runOf(input: Input<'startSequel'>): LiveRun {
    const live = this.profileOf(input).currentRun(this.gameOf(input))
    return live?.id === input.run ? live : refuse('stale', STALE)
  }

  start(input: Input<'currentRun'>, origin: Origin, entries: readonly Entry[] = []): LiveRun {
    const profile = this.profileOf(input)
    const live = profile.startRun(this.gameOf(input), origin)
    for (const entry of entries) profile.apply(live, entry)
    this.announce(input)
    return live
  }

  announce({ profile, game }: Input<'currentRun'>): void {
    this.emit({ type: 'game-changed', profile, game })
  }
}
