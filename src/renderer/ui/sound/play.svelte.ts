import { untrack } from 'svelte'
import { client } from '../../bridge/client.svelte'
import { afterFrame } from '../after-frame'
import type { Timeline } from '../timeline.svelte'
import type { Effect } from './effects'

let speaker: typeof import('./speaker') | undefined
let latest: (() => readonly Effect[]) | undefined

/** Nothing is chosen, loaded or rendered until the frame is drawn, nor at all while muted. */
export function playEffects(choose: () => readonly Effect[]): void {
  latest = choose
  afterFrame(() => {
    const { muted, volume } = client.preferences
    // A hidden window draws no frames, and must not play all that it missed when it comes back.
    const effects = muted || volume === 0 || choose !== latest ? [] : choose()
    if (effects.length === 0) return
    import('./speaker').then(
      (loaded) => (speaker = loaded).sound(effects, volume),
      // It cannot load once the host has gone, which the window already says.
      () => undefined,
    )
  })
}

export const silence = (): void => speaker?.silence()

/**
 * Sounds each step that a timeline plays or steps forward to. Going back and jumping are silent.
 * Call it while a component starts.
 */
export function soundTimeline<Step>(
  timeline: () => Timeline<Step>,
  effectsOf: (step: Step) => readonly Effect[],
): void {
  let before = untrack(() => ({ steps: timeline().steps, index: timeline().index }))
  $effect(() => {
    const { steps, index, step } = timeline()
    const from = steps === before.steps ? before.index : 0
    const onward = index === from + 1 || (index !== from && untrack(() => timeline().playing))
    before = { steps, index }
    if (onward && step !== undefined) playEffects(() => effectsOf(step))
  })
}
