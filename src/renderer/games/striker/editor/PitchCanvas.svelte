<!-- @component A drawing of a pitch, with its runners' paces marked, under a grid that paints it. -->
<script lang="ts">
  import type { View } from '../../../../games/striker/rules'
  import type { Brush } from '../../../ui/editing/brush.svelte'
  import PaintGrid from '../../../ui/editing/PaintGrid.svelte'
  import Field from '../Field.svelte'
  import { CELL, MARGINS } from '../places'
  import type { Drawing } from './level'
  import { describeCell, planOf, sizeOf, type ToolId } from './paint'

  const {
    drawing,
    view,
    brush,
  }: { drawing: Drawing; view: View | undefined; brush: Brush<ToolId> } = $props()

  const { rows, columns } = $derived(sizeOf(drawing))
  const width = $derived(columns * CELL + MARGINS.left + MARGINS.right)
  const height = $derived(rows * CELL + 2 * MARGINS.top)
  const runners = $derived(
    planOf(drawing).squares.flatMap((squares, row) =>
      squares.flatMap(({ tile, pace }, column) => (pace ? { tile, pace, row, column } : [])),
    ),
  )
</script>

<div class="canvas" style:--ratio={width / height}>
  {#if view}<Field {view} />{/if}
  <svg viewBox="{-MARGINS.left} {-MARGINS.top} {width} {height}" aria-hidden="true">
    {#each runners as { tile, pace, row, column }, index (index)}
      {#if tile === 'D'}
        <rect x={column * CELL + 6} y="6" width={CELL - 12} height={rows * CELL - 12} rx="20" />
      {/if}
      {#if pace > 1}
        <circle cx={(column + 0.85) * CELL} cy={(row + 0.15) * CELL} r="18" />
        <text x={(column + 0.85) * CELL} y={(row + 0.15) * CELL + 9}>{pace}</text>
      {/if}
    {/each}
  </svg>
  <!-- The goal is one more column. -->
  <div
    style:left="{(100 * MARGINS.left) / width}%"
    style:top="{(100 * MARGINS.top) / height}%"
    style:width="{(100 * (columns + 1) * CELL) / width}%"
    style:height="{(100 * rows * CELL) / height}%"
  >
    <PaintGrid
      {rows}
      columns={columns + 1}
      {brush}
      describe={(cell) => describeCell(drawing, cell)}
    />
  </div>
</div>

<style>
  .canvas {
    position: relative;
    place-self: center;
    width: min(100cqw, 100cqh * var(--ratio));
    aspect-ratio: var(--ratio);
    border-radius: var(--radius);
  }

  .canvas > * {
    position: absolute;
  }

  svg {
    inset: 0;
  }

  rect {
    fill: none;
    stroke: var(--away-kit);
    stroke-dasharray: 14 10;
    stroke-width: 5;
  }

  circle {
    fill: var(--chalk);
  }

  text {
    fill: var(--ink);
    font-size: 26px;
    font-weight: 700;
    text-anchor: middle;
  }
</style>
