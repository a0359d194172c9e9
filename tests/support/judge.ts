import { STRIKER_LEVELS } from './levels'
import { library } from '../../src/host/library'
import { striker } from '../../src/games/striker'
import * as judge from '../../src/judge/judge'
import { Tally } from '../../src/judge/tally'
import { loadLanguage } from '../../src/languages'
import { FIRST_CHOICE } from '../../src/shared/bots'

const javascript = await loadLanguage('javascript')

/** The real QuickJS and rules, in this process and with no watchdog. */
export const check = async (level, code, watch) =>
  judge.checkProgram(javascript, striker, { level: STRIKER_LEVELS[level - 1], code, watch })

export const applyFix = (code, { edits }) =>
  edits.reduceRight(
    (text, { from, to, insert }) => text.slice(0, from) + insert + text.slice(to),
    code,
  )

/** One game of a bot, with its trace. */
export async function playGame(id, code, choice) {
  const { course, level } = library.findCodeLevel(id)
  return judge.checkProgram(javascript, course, { level, code, choice })
}

export async function playGames(id, code, games, choice = FIRST_CHOICE) {
  const { course, level } = library.findCodeLevel(id)
  const tally = new Tally(games)
  const job = { level, code, games, choice }
  return tally.batch(judge.playGames(javascript, course, job, (game) => tally.add(game)))
}

/** What QuickJS and Acorn say, and a child should never see. */
export const RAW_WORDS =
  /unexpected|unterminated|unsyntactic|invalid|token|identifier|rvalue|iterable|not defined|not initialized|not a (function|constructor|object)|read-only|cannot (read|set|convert)|been declared|stopped with an error|\wError/i
