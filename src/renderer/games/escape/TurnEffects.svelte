<script lang="ts">
  import Claws from '~icons/game-icons/claw-slashes'
  import type { Event, View } from '../../../games/escape/rules'
  import Sparks from '../../ui/Sparks.svelte'

  const { view, events }: { view: View; events: readonly Event[] } = $props()
  const damage = $derived(
    events.reduce((sum, event) => sum + ('damage' in event ? event.damage : 0), 0),
  )
  const won = $derived(events.some(({ type }) => type === 'won'))
</script>

<!-- Keyed by the turn, so that the next one clears these at once. -->
{#key events}
  {#if damage > 0}<div class="flash"></div>{/if}
  {#if damage > 0 || won}
    <div
      class="cell"
      style:translate="{view.player.at[1] * 100}% {view.player.at[0] * 100}%"
      aria-hidden="true"
    >
      {#if won}<Sparks />{/if}
      {#if damage > 0}
        <span class="claws"><Claws /></span>
        <span class="number">−{damage}</span>
      {/if}
    </div>
  {/if}
{/key}

<style>
  .flash,
  .cell,
  span {
    position: absolute;
    pointer-events: none;
  }

  .flash {
    inset: calc(var(--wall) * -1);
    background: radial-gradient(transparent 35%, color-mix(in srgb, var(--red) 50%, transparent));
    opacity: 0;
    animation: flash 0.5s 0.1s;
  }

  .cell {
    display: grid;
    place-items: center;
    width: var(--cell);
    height: var(--cell);
  }

  span {
    opacity: 0;
  }

  .claws {
    display: flex;
    font-size: max(var(--cell) * 0.9, 2rem);
    animation: flash 0.45s 0.1s;
  }

  .number {
    font: 800 max(var(--cell) * 0.42, 1.5rem) var(--font-title);
    text-shadow:
      0 0 0.15em var(--ink),
      0 0.06em 0 var(--ink),
      0 0 0.5em var(--red);
    white-space: nowrap;
    animation: rise 1.1s 0.1s ease-out;
  }

  @keyframes flash {
    from {
      opacity: 1;
    }
  }

  @keyframes rise {
    0%,
    70% {
      opacity: 1;
    }
    to {
      translate: 0 -1.1em;
    }
  }
</style>
