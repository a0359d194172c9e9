<script lang="ts">
  import type { QuestView } from '../../../games/labyrinth/view'
  import { describeBuild, describeCostlyTurn } from '../../../games/labyrinth/words'
  import Perks from './scene/Perks.svelte'

  // What an adventure was made of, and where it went wrong.
  const { view }: { view: QuestView } = $props()
  const { perks, gear } = $derived(describeBuild(view))
</script>

<div class="review">
  <h3 class="label">Your build</h3>
  <Perks {view} />
  <p class="soft">
    {perks.length === 0 ? 'No perks yet.' : ''}
    {gear.length > 0 ? `Gear: ${gear.join(', ')}.` : 'No gear.'}
  </p>
</div>
{#if view.costliest.length > 0}
  <div class="review">
    <h3 class="label">The turns that cost most</h3>
    <ol aria-label="The turns that cost most">
      {#each view.costliest.map(describeCostlyTurn) as { when, what, instead }, index (index)}
        <li><strong>{when}.</strong> <span class="soft">{what}</span> <em>{instead}</em></li>
      {/each}
    </ol>
  </div>
{/if}

<style>
  .review,
  ol {
    display: grid;
    gap: var(--space-1);
    font-size: var(--size-small);
    line-height: 1.25;
  }

  em {
    color: var(--gold);
    font-style: normal;
  }
</style>
