<script lang="ts">
  import type { Desk } from './desk.svelte'
  import { SPEEDS } from './playback.svelte'

  const { desk }: { desk: Desk } = $props()
  const { playback } = $derived(desk)
</script>

<div class="panel" role="group" aria-label="Debugger">
  <button
    class="button small"
    disabled={playback.index === 0}
    onclick={() => playback.seek(playback.index - 1)}
  >
    <span aria-hidden="true">‹</span> Back
  </button>
  <button
    class="button small"
    disabled={playback.trace !== null && playback.atEnd}
    onclick={() => desk.stepForward()}
  >
    Step <span aria-hidden="true">›</span>
  </button>
  <input
    type="range"
    aria-label="Timeline"
    max={playback.last}
    value={playback.index}
    disabled={!playback.trace}
    oninput={({ currentTarget }) => playback.seek(currentTarget.valueAsNumber)}
  />
  <p class="soft" data-testid="step">
    {playback.trace ? `Step ${playback.index} of ${playback.last}` : 'Not running'}
  </p>
  <select aria-label="Speed" bind:value={desk.playback.speed}>
    {#each SPEEDS as speed (speed)}<option value={speed}>{speed}×</option>{/each}
  </select>
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-2) var(--space-3);
    font-size: var(--size-small);
  }

  input {
    flex: 1;
    min-width: 0;
  }

  p {
    min-width: 6.25rem;
    font-variant-numeric: tabular-nums;
    text-align: right;
    white-space: nowrap;
  }

  select {
    padding: var(--space-1);
    border: 1px solid var(--line);
    border-radius: var(--radius-small);
    background: var(--raised);
    color: inherit;
    font: inherit;
  }
</style>
