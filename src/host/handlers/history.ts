import type { Game, Status } from '../../games/kit/game'
import { findGame, games } from '../../games/registry'
import type { Input } from '../../shared/contract'
import type { HistoryReplies, PastRun, Totals } from '../../shared/history-calls'
import { fromBase64, toBase64, toUtf8 } from '../../base/bytes'
import { kindOf } from '../formats/file-kind'
import { describeFault } from '../formats/fault'
import { replayFile } from '../formats/run-record'
import { refuse } from '../call-failure'
import { bytesOf } from './carried-files'
import type { Context } from './context'
import { replayName } from '../saves/file-names'
import type { Handlers } from './handlers'
import { outlineOf, wasPlayed, type Summary } from '../saves/history'
import type { Profile } from '../saves/profile'
import { Replays } from './replays'
import { shownTurn } from '../saves/shown-turn'
import type { Library } from '../library'

export function createHistoryHandlers({
  profileOf,
}: Context): Pick<Handlers, keyof HistoryReplies> {
  const replays = new Replays()

  function recordOf(input: Input<'watchRun'>): { name: string; bytes: Uint8Array } {
    const profile = profileOf(input)
    const run = games.flatMap((game) => runsOf(profile, game)).find(({ id }) => id === input.run)
    if (!run) refuse('bad-request', `There is no run "${input.run}".`)
    const bytes = profile.runs.recordOf(run.id)
    if (!bytes.ok) refuse('refused', `That game’s file cannot be read: ${bytes.error}.`)
    if (!bytes.value) refuse('refused', 'That game’s file is no longer in the data folder.')
    return { name: replayName(run), bytes: bytes.value }
  }

  return {
    history({ game, from, count, ...input }) {
      const byGame = games.map((one) => [one.id, runsOf(profileOf(input), one)] as const)
      const runs = byGame
        .flatMap(([id, runs]) => (game === undefined || id === game ? runs : []))
        .sort((a, b) => (a.id < b.id ? 1 : -1))
      const resumable = new Set(games.flatMap((one) => profileOf(input).runs.resumable(one)))
      return {
        runs: runs
          .slice(from, from + count)
          .map((run) => toPastRun(run, resumable.has(run.id), profileOf(input).library)),
        count: runs.length,
        totals: Object.fromEntries(byGame.map(([id, runs]) => [id, totalsOf(runs)])),
      }
    },

    exportRun(input) {
      const { name, bytes } = recordOf(input)
      const record = replayFile(bytes)
      if (!record.ok) refuse('refused', describeFault('That game’s file', record.error))
      const { text, damage, run } = record.value
      const warnings = damage
        ? [`That game’s file is damaged, so the replay ends at turn ${run.turns}.`]
        : []
      return { name, base64: toBase64(toUtf8(text)), warnings }
    },

    watchRun(input) {
      const { name, bytes } = recordOf(input)
      return replays.open(name, bytes)
    },

    openReplay: (file) => replays.open(file.name, bytesOf(file, 'replay')),

    replayTurns: ({ replay, from, count }) => replays.turns(replay, from, count),

    fileKind: ({ name, base64 }) => kindOf(name, fromBase64(base64)),
  }
}

type Listed = Omit<Summary, 'status'> & Pick<PastRun, 'id' | 'status'>

function runsOf({ runs }: Profile, game: Game): Listed[] {
  const live = runs.current(game)
  const underWay =
    live?.run.status === 'playing'
      ? [{ ...outlineOf(live), id: live.id, status: live.run.status }]
      : []
  const played = [...runs.finished(game), ...underWay].filter(wasPlayed)
  if (!game.setupActions) return played
  return played.map((run) => ({ ...run, turns: shownTurn(game, run.facts, run.turns) }))
}

function toPastRun(
  { level, follows, ...run }: Listed,
  canCarryOn: boolean,
  library: Library,
): PastRun {
  const game = findGame(run.game)
  const title = (game && library.findLevel(game, level)?.title) ?? null
  // A run that sets no record has earned none of the stars that its facts name.
  const facts = run.unranked ? {} : run.facts
  return { ...run, facts, title, isSequel: follows !== undefined, canCarryOn }
}

function totalsOf(all: readonly Listed[]): Totals {
  const runs = all.filter(({ follows }) => follows === undefined)
  const sequels = all.filter(({ follows }) => follows !== undefined)
  const ended = (status: Status, among = runs) => among.filter((run) => run.status === status)
  return {
    runs: runs.length,
    turns: all.reduce((total, { turns }) => total + turns, 0),
    playing: ended('playing').length,
    won: ended('won').length,
    helped: ended('won').filter(({ unranked }) => unranked).length,
    lost: ended('lost').length,
    quit: ended('quit').length,
    sequels: sequels.length,
    sequelsWon: ended('won', sequels).length,
  }
}
