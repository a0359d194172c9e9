import type { QuestView } from '../../../games/labyrinth/view'
import { badgesOf, INTENT_ADVICE, nameEnemy } from '../../../games/labyrinth/words'

/** All that a fight could explain now, the most pressing first, each with its subject. */
function tipsFor({ enemies, stance }: QuestView): [subject: string, tip: string][] {
  const statuses = [stance, ...enemies].flatMap(({ statuses }) => badgesOf(statuses))
  const pair: [string, string] = ['pair', 'Pick your target, and the cards follow it.']
  return [
    ...(enemies.length > 1 ? [pair] : []),
    ...enemies.map((enemy): [string, string] => [
      enemy.move.kind,
      `${nameEnemy(enemy, enemies)}: ${INTENT_ADVICE[enemy.move.kind]}`,
    ]),
    ...statuses.map(({ status, name, meaning }): [string, string] => [
      status,
      `${name}: ${meaning}`,
    ]),
  ]
}

/** Explains each kind of move and each status once, on the first turn that has room for it. */
export class Tips {
  readonly #given = new Map<string, number>()

  on(turn: number, view: QuestView): string | undefined {
    if (!view.adventure || !view.enemy || view.outcome !== 'playing') return undefined
    const [subject, tip] =
      tipsFor(view).find(([subject]) => (this.#given.get(subject) ?? turn) === turn) ?? []
    if (subject) this.#given.set(subject, turn)
    return tip
  }
}
