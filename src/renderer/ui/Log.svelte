<script lang="ts" generics="Event">
  import { untrack, type Snippet } from 'svelte'
  import type { Turn } from '../../shared/contract'
  import { afterFrame } from './after-frame'

  interface Props {
    turns: readonly Turn<Event>[]
    /** An event whose words are empty is left out. */
    describe: (event: Event) => string
    icon?: Snippet<[Event]>
    /** Shown until there is something to tell. */
    children?: Snippet
  }
  const { turns, describe, icon, children }: Props = $props()

  // A moment behind, so that the board does not wait while the whole log is drawn again.
  let drawn = $state.raw(untrack(() => turns))
  $effect(() => {
    const latest = turns
    afterFrame(() => (drawn = latest))
  })

  let height = $state(0)
  /** No turn takes less than this many pixels, so older ones could not be seen anyway. */
  const LEAST_TURN_HEIGHT = 28
  const told = $derived(
    drawn
      .map((turn) => ({ ...turn, events: turn.events.filter(describe) }))
      .filter(({ events }) => events.length > 0),
  )
  const shown = $derived(told.toReversed().slice(0, 1 + height / LEAST_TURN_HEIGHT))
</script>

<section class={['panel', { squeezed: height < LEAST_TURN_HEIGHT }]} aria-label="Log">
  <h2 class="label">Log</h2>
  <div bind:clientHeight={height}>
    {#if told.length === 0}{@render children?.()}{/if}
    <ol aria-busy={drawn !== turns}>
      {#each shown as { number, events } (number)}
        <li>
          <span class="number" aria-label="Turn {number}" role="img">{number}</span>
          <ul>
            {#each events as event, index (index)}
              <li>{@render icon?.(event)}{describe(event)}</li>
            {/each}
          </ul>
        </li>
      {/each}
    </ol>
  </div>
</section>

<style>
  section {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    /* It clips nothing itself: a rounded clip over the moving entries is slow to draw. */
    min-height: var(--least-log, 2.75rem);
    padding-bottom: var(--space-1);
  }

  .squeezed {
    visibility: hidden;
  }

  div::after {
    content: '';
    position: absolute;
    inset: auto 0 0;
    height: min(2rem, 40%);
    background: linear-gradient(transparent, var(--panel) 75%);
  }

  div {
    flex: 1;
    contain: strict;
    /* One layer: a layer for each entry would add to the cost of every frame. */
    will-change: transform;
  }

  ol > li {
    display: flex;
    justify-content: space-between;
    flex-direction: row-reverse;
    gap: var(--space-2);
    padding-block: var(--space-2);
    border-bottom: 1px solid var(--line);
    color: var(--text-soft);
    font-size: var(--size-small);
    contain: content;
  }

  ol > li:first-child {
    color: var(--text);
  }

  ul > li {
    display: flex;
    align-items: start;
    gap: var(--space-2);
    padding-block: 0.1rem;
  }

  .number {
    color: var(--text-soft);
    font: var(--size-label) / 1.9 var(--font-code);
  }
</style>
