<script lang="ts">
  import type { View } from '../../../games/striker/rules'
  import { ENDINGS } from '../../../games/striker/words'
  import type { StageProps } from '../../ui/course-ui'
  import Sparks from '../../ui/Sparks.svelte'
  import Field from './Field.svelte'

  const { steps, moveMs }: StageProps<View> = $props()
  const step = $derived(steps.at(-1))
  const trail = $derived(
    steps.flatMap(({ view: { field } }) => (field.kind === 'pitch' ? [field.striker] : [])),
  )
  const result = $derived(step?.view.ending?.result)
  /** The word keeps out of the way of the striker, and of a penalty's goal. */
  const low = $derived((trail.at(-1)?.[0] ?? 0) < 2)
</script>

<div class="day" style:--move="{moveMs}ms">
  {#if step}<Field view={step.view} call={step.call} {trail} />{/if}
  {#if result}
    <p class={['title', result, { low }]}>{ENDINGS[result]}</p>
    {#if result === 'goal'}<Sparks />{/if}
  {/if}
</div>

<style>
  /* The word is part of the picture, and shrinks with it. */
  div {
    position: absolute;
    inset: 0;
    container-type: size;
  }

  p {
    position: absolute;
    top: 4%;
    left: 4%;
    padding: 0.15em 0.6em;
    border: 3px solid var(--chalk);
    border-radius: 1em;
    background: var(--red);
    color: var(--chalk);
    font-size: min(var(--size-large), 10cqh, 10cqw);
    rotate: -4deg;
    animation: pop 0.35s var(--move) backwards cubic-bezier(0.3, 1.8, 0.6, 1);
  }

  .low {
    top: auto;
    bottom: 4%;
  }

  .goal {
    background: var(--sun);
    color: var(--ink);
    font-size: min(var(--size-title), 12cqh, 14cqw);
  }

  @keyframes pop {
    from {
      scale: 0;
    }
  }
</style>
