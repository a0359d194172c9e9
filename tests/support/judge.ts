import { strikerLevel } from './levels'
import { library } from '../../src/host/library'
import { striker } from '../../src/games/striker'
import * as judge from '../../src/judge/judge'
import { Tally } from '../../src/judge/tally'
import { loadLanguage } from '../../src/languages'
import { FIRST_CHOICE } from '../../src/shared/bots'

/** The real engine of a language and the real rules, in this process. */
export function judgeIn(language) {
  return {
    check: async (level, code, watch) =>
      judge.checkProgram(await loadLanguage(language), striker, {
        level: strikerLevel(level),
        code,
        watch,
      }),

    /** One game of a bot, with its trace. */
    async playGame(id, code, choice) {
      const { course, level } = library.findCodeLevel(id)
      return judge.checkProgram(await loadLanguage(language), course, { level, code, choice })
    },

    async playGames(id, code, games, choice = FIRST_CHOICE) {
      const { course, level } = library.findCodeLevel(id)
      const tally = new Tally(games)
      const job = { level, code, games, choice }
      return tally.batch(
        judge.playGames(await loadLanguage(language), course, job, (game) => tally.add(game)),
      )
    },
  }
}

export const { check, playGame, playGames } = judgeIn('javascript')

export const applyFix = (code, { edits }) =>
  edits.reduceRight(
    (text, { from, to, insert }) => text.slice(0, from) + insert + text.slice(to),
    code,
  )

/** What the engines and the parsers say, and a child should never see. */
export const RAW_WORDS =
  /unexpected|unterminated|unsyntactic|invalid|token|identifier|rvalue|iterable|not defined|not initialized|not a (function|constructor|object)|read-only|cannot (read|set|convert)|been declared|stopped with an error|\wError|traceback|unindent|subscriptable|callable|positional|<guest>/i
