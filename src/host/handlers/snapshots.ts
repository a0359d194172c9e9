import type { Game } from '../../games/kit/game'
import type { GameSummary, RunSnapshot } from '../../shared/contract'
import type { LiveRun } from '../saves/live-run'
import type { Profile } from '../saves/profile'
import { seedMatters } from '../seeds'

const rankedRuns = ({ runs }: Profile, game: Game) =>
  runs.finished(game).filter(({ unranked }) => !unranked)

/** What a player's runs add up to, in the game's own terms. */
export function progressOf(profile: Profile, game: Game): unknown {
  const live = profile.runs.current(game)
  const runs = [
    ...rankedRuns(profile, game).map(({ facts, level, seed }) => ({
      ...facts,
      level: level ?? '',
      seed,
    })),
    ...(live?.run.status === 'playing' ? [live.facts] : []),
  ]
  return game.progress?.(runs, profile.library.levels(game)) ?? null
}

export function summarise(profile: Profile, game: Game): GameSummary {
  // A win stands whatever becomes of its sequel.
  const played = rankedRuns(profile, game).filter(({ turns, follows }) => turns > 0 && !follows)
  const live = profile.runs.current(game)
  return {
    id: game.id,
    played: played.length,
    won: played.filter(({ status }) => status === 'won').length,
    progress: progressOf(profile, game),
    unfinished:
      live && (live.run.status === 'playing' || live.hasSequel) ? snapshot(profile, live) : null,
  }
}

export function snapshot(profile: Profile, live: LiveRun, seen = -1): RunSnapshot {
  const { id, game, header, run } = live
  return {
    id,
    level: header.level,
    levelKind: profile.library.kindOf(game, header.level),
    seed: run.seed,
    seedMatters: seedMatters(game, header),
    turns: run.turns,
    shownTurn: live.shownTurn,
    steps: run.steps,
    aided: run.aided,
    status: run.status,
    view: game.rules.view(run.state),
    recent: live.turnsAfter(seen),
    hasSequel: live.hasSequel,
    outdated: live.isOutdatedBy(profile.settings(game).value),
  }
}
