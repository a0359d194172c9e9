import { isDeepStrictEqual } from 'node:util'
import type { Game } from '../../games/kit/game'
import { findLevel } from '../../games/registry'
import type { GameSummary, RunSnapshot } from '../../shared/contract'
import type { LiveRun } from './live-run'
import type { Profile } from './profile'

export function summarise(profile: Profile, game: Game): GameSummary {
  const played = profile.history.of(game.id).filter(({ turns }) => turns > 0)
  const live = profile.currentRun(game)
  return {
    id: game.id,
    played: played.length,
    won: played.filter(({ status }) => status === 'won').length,
    unfinished: live?.run.status === 'playing' ? snapshot(profile, live) : null,
  }
}

export function snapshot(profile: Profile, live: LiveRun, seen = -1): RunSnapshot {
  const { id, game, header, run } = live
  const level = header.level === null ? undefined : findLevel(game, header.level)
  const setupNow = level?.setup(profile.settings(game).value) ?? header.setup
  return {
    id,
    level: header.level,
    seed: run.seed,
    turns: run.turns,
    status: run.status,
    view: game.rules.view(run.state),
    recent: live.turnsAfter(seen),
    outdated: !isDeepStrictEqual(setupNow, header.setup),
  }
}
