<script lang="ts">
  import type { View } from '../../games/escape/rules'
  import { percent } from '../../games/escape/words'
  import { cellTransform } from './layout'

  const { danger, cell }: { danger: View['danger']; cell: number } = $props()

  /** In pixels. A smaller cell has no room for a number. */
  const LEGIBLE_CELL = 34
</script>

<!-- By index, so that a turn moves these and does not make them again. -->
{#each danger as { at, chance }, index (index)}
  <div
    style:transform={cellTransform(at)}
    style:opacity={0.7 + 0.3 * chance}
    data-danger={at.join()}
    title={percent(chance)}
  >
    {#if cell >= LEGIBLE_CELL}<span>{percent(chance)}</span>{/if}
  </div>
{/each}

<style>
  div {
    position: absolute;
    width: var(--cell);
    height: var(--cell);
    padding: calc(var(--cell) * 0.02);
    border: max(1px, var(--cell) * 0.025) solid var(--red);
    border-radius: 8%;
    background: repeating-linear-gradient(
      45deg,
      color-mix(in srgb, var(--red) 30%, transparent) 0 6%,
      transparent 0 14%
    );
    font-size: clamp(0.65rem, var(--cell) * 0.16, 1.1rem);
    font-weight: 700;
    contain: strict;
    will-change: transform;
  }

  span {
    padding-inline: 0.25em;
    border-radius: 0.3em;
    background: var(--ink);
  }
</style>
