import { findCourse } from '../../games/registry'
import type { Remark, Verdict } from '../../shared/programs'
import type { Serve } from '../ports'
import { checkProgram, playGames, type BatchJob, type Job } from '../../judge/judge'
import { loadLanguage } from '../../languages'
import type { GameResult } from '../../judge/tally'
import type { LanguageId } from '../../shared/languages'

/** What a worker must look up before it can judge. */
export interface Address {
  readonly course: string
  readonly language: LanguageId
}

type WithoutLevel<Full extends Job> = Address & Omit<Full, 'level'> & Partial<Pick<Job, 'level'>>

/** With no level, the one before is meant. With no program, the language is only loaded. */
export type Order = WithoutLevel<Job> | WithoutLevel<BatchJob> | Pick<Address, 'language'>

/** A check ends with a verdict, and a batch with its notes. */
export type Answer = Verdict | readonly Remark[] | 'loaded'

export type WorkerMessage =
  /** These games have been finished since the last message. */
  | { readonly type: 'played'; readonly games: readonly GameResult[] }
  | { readonly type: 'done'; readonly answer: Answer }

/** Games come far faster than anyone needs to hear of them. */
const NEWS_MS = 100

/** The sandbox's worker. It takes one `Order` at a time. */
export const serveSandbox: Serve = (post: (message: WorkerMessage) => void) => {
  // Most programs are in this, and it loads while the first of them is still being read.
  void loadLanguage('javascript')
  let level: Job['level'] | undefined

  async function answer(order: Order): Promise<Answer> {
    const language = await loadLanguage(order.language)
    if (!('code' in order)) return 'loaded'
    const course = findCourse(order.course)
    level = order.level ?? level
    if (!course || !level) throw new Error(`there is no such level of "${order.course}"`)
    if (!('games' in order)) return checkProgram(language, course, { ...order, level })

    const finished: GameResult[] = []
    let due = 0
    const notes = playGames(language, course, { ...order, level }, (result) => {
      finished.push(result)
      if (performance.now() < due) return
      due = performance.now() + NEWS_MS
      post({ type: 'played', games: finished.splice(0) })
    })
    post({ type: 'played', games: finished })
    return notes
  }

  return async (order) => post({ type: 'done', answer: await answer(order as Order) })
}
