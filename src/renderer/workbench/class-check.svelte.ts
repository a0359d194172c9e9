import type { GameChoice } from '../../shared/programs'
import type { MarkedProgram } from '../../shared/class-calls'
import { client } from '../bridge/client.svelte'
import { HandIns } from '../classroom/hand-ins.svelte'

/** A class's programs, checked against one level. */
export class ClassCheck {
  /** The seed and class that every bot in the table was given. */
  choice = $state.raw<GameChoice>()
  readonly handIns: HandIns<MarkedProgram>

  constructor(
    game: string,
    readonly level: { readonly id: string; readonly title: string },
  ) {
    this.handIns = new HandIns('program', (file) =>
      client.call('markHandIn', { ...file, game, level: level.id, choice: this.choice }),
    )
  }

  get passed(): number {
    return this.handIns.rows.filter(({ outcome }) => outcome?.ok && hasPassed(outcome.value)).length
  }

  /** Gives every bot other games, so that no two rows are ever of different ones. */
  checkAgain(choice: GameChoice): void {
    this.handIns.stop()
    this.choice = choice
    for (const row of this.handIns.rows) if (row.outcome?.ok) row.outcome = undefined
    void this.handIns.resume()
  }
}

const hasPassed = (marked: MarkedProgram): boolean =>
  marked.type === 'batch' ? marked.batch.won === marked.batch.games : marked.verdict.passed
