import type { Moment, Replay } from '../../../shared/history-calls'
import { LOG_TURNS } from '../../../shared/log'
import { client } from '../../bridge/client.svelte'
import { Timeline } from '../../ui/timeline.svelte'

/** How many turns are fetched on either side of the one that is wanted. */
const REACH = 60

/** A replay on a timeline. It holds only the turns near the one that is shown. */
export class ReplayBuffer {
  readonly timeline: Timeline<number>
  /** The last few turns up to the one that is shown. While more are fetched, it stays as it was. */
  moments = $state.raw<readonly (Moment & { number: number })[]>([])
  complaint = $state<string>()
  #held = $state.raw<ReplayBuffer['moments']>([])
  #fetching = false

  /** Make it while a component starts. */
  constructor(
    private readonly replay: Replay,
    turnMs: number,
  ) {
    this.timeline = new Timeline<number>(() => turnMs)
    this.timeline.begin(Array.from({ length: replay.turns + 1 }, (_, turn) => turn))
    $effect(() => {
      const { index } = this.timeline
      const first = Math.max(0, index - LOG_TURNS)
      const wanted = this.#held.filter(({ number }) => number >= first && number <= index)
      if (wanted.length === index - first + 1) this.moments = wanted
      else void this.#fetch(index)
    })
    $effect(() => () => this.timeline.pause())
  }

  /** Only one fetch runs at a time, so that dragging the timeline queues nothing. */
  async #fetch(turn: number): Promise<void> {
    if (this.#fetching) return
    this.#fetching = true
    const from = Math.max(0, turn - REACH)
    const reply = await client.call('replayTurns', {
      replay: this.replay.id,
      from,
      count: 2 * REACH,
    })
    this.#fetching = false
    if (reply.ok) this.#held = reply.value.map((one, index) => ({ ...one, number: from + index }))
    else this.complaint = reply.error.message
  }
}
