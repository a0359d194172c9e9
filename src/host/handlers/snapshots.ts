import type { Game } from '../../games/kit/game'
import type { GameSummary, RunSnapshot } from '../../shared/contract'
import type { LiveRun } from '../saves/live-run'
import type { Profile } from '../saves/profile'
import { seedMatters } from '../seeds'
import { library } from '../library'

export function summarise(profile: Profile, game: Game): GameSummary {
  const finished = profile.runs.finished(game).filter(({ unranked }) => !unranked)
  // A win stands whatever becomes of its sequel.
  const played = finished.filter(({ turns, follows }) => turns > 0 && !follows)
  const live = profile.runs.current(game)
  const underWay = live?.run.status === 'playing' ? [live] : []
  return {
    id: game.id,
    played: played.length,
    won: played.filter(({ status }) => status === 'won').length,
    progress:
      game.progress?.(
        [
          ...finished.map(({ facts, level, seed }) => ({ ...facts, level: level ?? '', seed })),
          ...underWay.map(({ facts }) => facts),
        ],
        library.levels(game),
      ) ?? null,
    unfinished: live && (underWay.length > 0 || live.hasSequel) ? snapshot(profile, live) : null,
  }
}

export function snapshot(profile: Profile, live: LiveRun, seen = -1): RunSnapshot {
  const { id, game, header, run } = live
  return {
    id,
    level: header.level,
    levelKind: library.kindOf(game, header.level),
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
