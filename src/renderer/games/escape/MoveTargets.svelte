<script lang="ts">
  import type { View } from '../../../games/escape/rules'
  import type { Heading } from '../../../games/kit/grid'
  import Gestures from './Gestures.svelte'
  import { moveTargets, type Measures } from './layout'

  interface Props {
    view: View
    measures: Measures
    advised: Heading | null | undefined
    onmove: (heading: Heading) => void
  }
  const { view, measures, advised, onmove }: Props = $props()
</script>

<Gestures player={view.player.at} {measures} {onmove}>
  {#each moveTargets(view, measures) as { heading, left, top, width, height } (heading)}
    <button
      class={{ advised: heading === advised }}
      tabindex="-1"
      aria-label="Move {heading}"
      style:transform="translate({left}px, {top}px)"
      style:width="{width}px"
      style:height="{height}px"
      onclick={() => onmove(heading)}
    ></button>
  {/each}
</Gestures>

<style>
  button {
    position: absolute;
    /* They are as small as a cell, since a finger may tap anywhere beyond them too. */
    min-width: 0;
    min-height: 0;
    border-radius: calc(var(--cell) * 0.08);
  }

  @media (hover: hover) {
    button:hover {
      background: color-mix(in srgb, var(--gold) 14%, transparent);
      box-shadow: inset 0 0 0 2px color-mix(in srgb, var(--gold) 60%, transparent);
    }
  }

  .advised {
    box-shadow: inset 0 0 0 3px var(--teal);
  }
</style>
