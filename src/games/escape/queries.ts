import type { Query } from '../kit/game'
import { distance } from '../kit/grid'
import { itemAt } from '../../base/lists'
import { answering, explained } from '../kit/queries'
import { fail, ok, type Result } from '../../base/result'
import { bestRate } from './bot/best-rate'
import { botSetupSchema } from './bot/setup'
import { roomSchema, type Room } from './room'
import { classicRoom, settingsSchema } from './settings'
import { advise, checkAdvisable } from './solver/advice'
import { Budget } from './solver/budget'
import { briskTurns } from './solver/horizon'
import { winChance } from './solver/odds'
import { review } from './solver/review'
import { shortestWin } from './solver/search'
import { vet, whyNoPar } from './solver/vet'
import { start, type State } from './state'
import { view } from './view'
import { TOO_LARGE } from './words/checks'

export interface BestChance {
  readonly win: number
  readonly turns: number
}

const ofSettings = (answer: (room: Room) => Result<unknown, string>) =>
  answering(settingsSchema, (settings) => answer(classicRoom(settings)))

/** With time to spare, nearly all settings are a near-certain win, so they are compared in a hurry. */
function difficultyOf(room: Room): Result<BestChance, string> {
  const budget = new Budget()
  const path = shortestWin(start(room), { budget })
  if (path === 'too-large') return fail(TOO_LARGE.steps)
  const turns = briskTurns(path?.length ?? distance(room.player, room.exit))
  const win = winChance(room, turns, budget)
  return win.ok ? ok({ win: win.value, turns }) : win
}

export const queries: Record<string, Query<State>> = {
  preview: { answer: ofSettings((room) => ok(view(start(room)))) },
  difficulty: { slow: true, answer: ofSettings(difficultyOf) },
  bestRate: { slow: true, takesLevel: true, answer: answering(botSetupSchema, bestRate) },
  advisable: {
    slow: true,
    about: 'playing',
    harmless: true,
    answer: (_, states) => explained(checkAdvisable(itemAt(states, states.length - 1))),
  },
  advice: {
    slow: true,
    about: 'playing',
    answer: (_, states) =>
      explained(advise(itemAt(states, states.length - 1), states.slice(0, -1))),
  },
  review: { slow: true, about: 'finished', answer: (_, states) => explained(review(states)) },
  vet: { slow: true, answer: answering(roomSchema, vet) },
  whyNoPar: {
    slow: true,
    about: 'playing',
    harmless: true,
    answer: (_, states) => ok(whyNoPar(itemAt(states, 0).room)),
  },
}
