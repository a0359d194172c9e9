<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { View } from '../../../games/escape/rules'
  import type { Cell } from '../../../games/kit/grid'
  import Board from './Board.svelte'
  import { cellAt } from './layout'
  import Glyph from '../../ui/Glyph.svelte'
  import { LOOKS } from './looks'
  import { PLACES, type Place } from './places'

  const {
    view,
    onplace,
    children,
  }: { view: View; onplace: (place: Place, cell: Cell) => void; children: Snippet } = $props()
  let inHand = $state.raw<Place>(PLACES[0])
</script>

<section class="panel" aria-label="Preview">
  <h2 class="label">Preview · {view.rows} × {view.columns}</h2>
  <Board {view}>
    {#snippet children(measures)}
      <!-- For the pointer only: the fields beside it do the same by keyboard. -->
      <div
        class="target"
        role="presentation"
        data-testid="place-target"
        onpointerdown={({ offsetX, offsetY }) =>
          onplace(inHand, cellAt(offsetX, offsetY, measures))}
      ></div>
    {/snippet}
  </Board>
  {@render children()}
  <div class="actions" role="group" aria-label="What a click places">
    <span class="soft">Click a cell to place</span>
    {#each PLACES as place (place.key)}
      <button
        class="button small"
        aria-label="Place the {place.look}"
        title={place.label}
        aria-pressed={place === inHand}
        onclick={() => (inHand = place)}
      >
        <Glyph look={LOOKS[place.look]} size="1.5em" />
      </button>
    {/each}
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template-rows: auto minmax(0, 1fr) auto auto;
    gap: var(--space-3);
  }

  .target {
    position: absolute;
    inset: 0;
    cursor: crosshair;
  }

  .actions {
    align-items: center;
    justify-content: center;
    font-size: var(--size-small);
  }

  .button[aria-pressed='true'] {
    border-color: var(--text);
    box-shadow: 0 0 0 1px var(--text);
  }
</style>
