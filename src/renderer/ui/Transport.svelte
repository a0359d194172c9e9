<script lang="ts" generics="Step">
  import { SPEEDS, type Timeline } from './timeline.svelte'

  interface Props {
    timeline: Timeline<Step>
    label: string
    /** What a step is called. */
    unit: string
    onstep?: () => void
  }
  const { timeline, label, unit, onstep }: Props = $props()

  function setSpeed(speed: number) {
    timeline.speed = speed
  }
</script>

<div class="panel" role="group" aria-label={label}>
  <button
    class="button small"
    disabled={timeline.index === 0}
    onclick={() => timeline.seek(timeline.index - 1)}
  >
    <span aria-hidden="true">‹</span> Back
  </button>
  <button
    class="button small"
    disabled={timeline.loaded && timeline.atEnd}
    onclick={onstep ?? (() => timeline.seek(timeline.index + 1))}
  >
    Step <span aria-hidden="true">›</span>
  </button>
  <input
    type="range"
    aria-label="Timeline"
    max={timeline.last}
    value={timeline.index}
    disabled={!timeline.loaded}
    oninput={({ currentTarget }) => timeline.seek(currentTarget.valueAsNumber)}
  />
  <p class="soft" data-testid="step">
    {timeline.loaded ? `${unit} ${timeline.index} of ${timeline.last}` : 'Not running'}
  </p>
  <select aria-label="Speed" bind:value={() => timeline.speed, setSpeed}>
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

  @container page (width < 54rem) {
    div {
      flex-wrap: wrap;
    }

    input {
      flex-basis: 4rem;
    }
  }
</style>
