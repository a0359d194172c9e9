<script lang="ts">
  import type { View } from '../../games/escape/rules'
  import type { Heading } from '../../games/kit/grid'
  import { DIRECTIONS, type Measures } from './layout'

  interface Props {
    view: View
    measures: Measures
    advised: Heading | null | undefined
    onmove: (heading: Heading) => void
  }
  const { view, measures, advised, onmove }: Props = $props()

  /** Where a cell starts along one axis, and its length. Past the floor there is only the wall. */
  function span(index: number, count: number): [start: number, length: number] {
    if (index < 0) return [-measures.wall, measures.wall]
    return [index * measures.cell, index < count ? measures.cell : measures.wall]
  }
</script>

{#each Object.entries(DIRECTIONS) as [heading, { x, y, degrees }] (heading)}
  {const [left, width] = $derived(span(view.player.at[1] + x, view.columns))}
  {const [top, height] = $derived(span(view.player.at[0] + y, view.rows))}
  <button
    class={{ advised: heading === advised }}
    tabindex="-1"
    aria-label="Move {heading}"
    style:transform="translate({left}px, {top}px)"
    style:width="{width}px"
    style:height="{height}px"
    style:font-size="{Math.min(width, height, measures.cell * 0.4) * 0.6}px"
    onclick={() => onmove(heading as Heading)}
  >
    <i style:rotate="{degrees}deg"></i>
  </button>
{/each}

<style>
  button {
    position: absolute;
    display: grid;
    place-content: center;
    border-radius: calc(var(--cell) * 0.08);
    will-change: transform;
  }

  button:hover {
    background: color-mix(in srgb, var(--gold) 14%, transparent);
    box-shadow: inset 0 0 0 2px color-mix(in srgb, var(--gold) 60%, transparent);
  }

  i {
    width: 1em;
    height: 0.6em;
    background: var(--gold);
    opacity: 0.25;
    clip-path: polygon(50% 0, 100% 72%, 84% 100%, 50% 50%, 16% 100%, 0 72%);
  }

  .advised {
    box-shadow: inset 0 0 0 3px var(--teal);
  }

  .advised i {
    background: var(--teal);
    opacity: 1;
    scale: 1.5;
  }

  button:hover i {
    opacity: 0.9;
  }
</style>
