<script lang="ts">
  import { display } from '../../../ui/display.svelte'
  import type { Drawing, Joint } from './drawing'
  import Picture from './Picture.svelte'
  import { choreograph, transformOf, type Act, type PoseName, type Stance } from './poses'

  // A picture that acts. Each new list of acts ends what it was doing at once.
  interface Props {
    drawing: Drawing
    stance?: Stance
    acts?: readonly Act[]
    facing?: 'left' | 'right'
  }
  const { drawing, stance = 'ready', acts = [], facing = 'right' }: Props = $props()
  const pose = $derived(stance !== 'fallen' ? stance : drawing.sinks ? 'sunk' : 'toppled')

  const BREATH_MS = 1000
  /** It settles after these, so that a window that is left alone draws nothing. */
  const BREATHS = 2
  const FLASH = [{ filter: 'brightness(2) saturate(0.5)' }, { filter: 'none' }]

  let held: PoseName | undefined
  let breathing: Animation[] = []

  function inPose({ dataset }: SVGElement, name: PoseName) {
    const transform = transformOf(name, dataset.joint as Joint | undefined, Number(dataset.reach))
    return { transform }
  }

  function breathe(part: SVGElement, delay: number): Animation {
    return part.animate([inPose(part, 'ready'), inPose(part, 'breathe')], {
      delay,
      // The larger it is, the slower, so that no two breathe in step.
      duration: BREATH_MS + drawing.height / 2,
      iterations: 2 * BREATHS,
      direction: 'alternate',
      easing: 'ease-in-out',
      composite: 'add',
    })
  }

  function perform(figure: HTMLElement) {
    const frames = choreograph(held ?? (acts.length > 0 ? 'ready' : pose), acts, pose)
    const duration = frames.at(-1)?.at ?? 0
    held = pose
    if (display.still) return

    const parts = [...figure.querySelectorAll<SVGElement>('[data-whole], [data-joint]')]
    const acting = parts.map((part) =>
      part.animate(
        frames.map(({ pose, at }) => ({
          ...inPose(part, pose),
          offset: at / duration,
          easing: 'ease-out',
        })),
        duration,
      ),
    )
    // Only the first hit flashes, since a flurry of them would be a strobe.
    const flashing = acts
      .filter(({ does }) => does === 'flinch')
      .slice(0, 1)
      .map(({ at }) => figure.animate(FLASH, { delay: at, duration: 220 }))
    breathing = stance === 'fallen' ? [] : parts.map((part) => breathe(part, duration))
    return () => [...acting, ...flashing, ...breathing].forEach((animation) => animation.cancel())
  }

  /** A player who is moving the pointer is still there to see it. */
  function stir() {
    for (const breath of breathing) if (breath.playState === 'finished') breath.play()
  }
</script>

<svelte:window onpointermove={stir} />

<div data-stance={stance} {@attach perform}><Picture {drawing} {pose} {facing} /></div>

<style>
  /* With a layer of its own, it moves without the backdrop being painted again. */
  div {
    will-change: transform;
  }
</style>
