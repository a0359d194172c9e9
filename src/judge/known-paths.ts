import type { Attempt } from './attempt'
import type { Call, Reply, Stop } from './limit-keeper'

/** Past roughly this much nothing new is remembered, so a batch of any length takes the same memory. */
const MAX_BYTES = 8e6
const FORK_BYTES = 300

/** What the program did next, after the answers that lead here. */
interface Fork {
  next?: Call | Stop
  readonly byAnswer: Map<string, Fork>
}

export type Path = (readonly [Call, Reply])[]

const textOf = (reply: Reply): string => (typeof reply === 'string' ? reply : reply.json)

/**
 * A program that gets the same answers does the same things. So an attempt whose answers have all
 * been met before needs only the rules, and hundreds of setups take a few runs of the program.
 * Dice change nothing in this: each attempt rolls its own, and a program learns of them only by asking.
 */
export class KnownPaths {
  readonly #start: Fork = { byAnswer: new Map() }
  #bytes = 0

  /** Plays an attempt from memory. With no `stop` it has met something new, at the end of `path`. */
  replay(attempt: Attempt): { path: Path; stop?: Stop } {
    const path: Path = []
    let fork: Fork | undefined = this.#start
    while (fork?.next) {
      if ('why' in fork.next) return { path, stop: fork.next }
      const reply = attempt.perform(fork.next)
      if (reply === 'over') return { path, stop: { why: 'halted', site: fork.next.site } }
      path.push([fork.next, reply])
      fork = fork.byAnswer.get(textOf(reply))
    }
    return { path }
  }

  remember(path: Path, stop: Stop): void {
    if (this.#bytes > MAX_BYTES) return
    let fork = this.#start
    for (const [call, reply] of path) {
      fork.next = call
      if (reply === 'over') return
      const answer = textOf(reply)
      const after: Fork = fork.byAnswer.get(answer) ?? { byAnswer: new Map() }
      if (!after.next) this.#bytes += FORK_BYTES + call.values.length + answer.length
      fork.byAnswer.set(answer, after)
      fork = after
    }
    fork.next = stop
  }
}
