<script lang="ts">
  import type { View } from '../../games/escape/rules'
  import { percent } from '../../games/kit/words'
  import { cellTransform } from './layout'

  const { view, cell }: { view: View; cell: number } = $props()

  /** In pixels. A smaller cell has no room for a number. */
  const LEGIBLE_CELL = 34

  // Marks are keyed by their label, so that a turn moves them and seldom has to draw one.
  const marks = $derived.by(() => {
    const counts: Record<string, number> = {}
    return view.danger
      .map(({ at, chance }) => {
        const label = percent(chance)
        counts[label] = (counts[label] ?? 0) + 1
        return { key: `${label} ${counts[label]}`, at, label }
      })
      .sort((a, b) => (a.key < b.key ? -1 : 1))
  })

  const taken = $derived(new Set([view.player, ...view.enemies].map(({ at }) => at.join())))
</script>

{#each marks as { key, at, label } (key)}
  <div
    class={{ taken: taken.has(at.join()) }}
    style:transform={cellTransform(at)}
    data-danger={at.join()}
    title={label}
  >
    {#if cell >= LEGIBLE_CELL}<span>{label}</span>{/if}
  </div>
{/each}

<style>
  div {
    position: absolute;
    width: var(--cell);
    height: var(--cell);
    padding: calc(var(--cell) * 0.02);
    border: max(1px, var(--cell) * 0.025) solid color-mix(in srgb, var(--red) 75%, transparent);
    border-radius: 8%;
    background: repeating-linear-gradient(
      45deg,
      color-mix(in srgb, var(--red) 24%, transparent) 0 6%,
      transparent 0 14%
    );
    font-size: clamp(0.65rem, var(--cell) * 0.16, 1.1rem);
    font-weight: 700;
    contain: strict;
    will-change: transform;
  }

  /* Over the piece, which would else hide the number. */
  .taken {
    z-index: 1;
    background: none;
    pointer-events: none;
  }

  span {
    padding-inline: 0.25em;
    border-radius: 0.3em;
    background: var(--ink);
  }
</style>
