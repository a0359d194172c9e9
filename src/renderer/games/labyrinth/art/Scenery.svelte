<script lang="ts">
  import Marks from './Marks.svelte'
  import type { Place } from './scenery'

  // It fills what it is in. `--floor` says how much of the height is floor.
  const { place }: { place: Place } = $props()
  const { air, ground, far, middle, floor, near } = $derived(place)
</script>

<div class="scenery" aria-hidden="true">
  <svg
    viewBox="-800 -560 1600 560"
    preserveAspectRatio="xMidYMax slice"
    style:background="linear-gradient({air.join()})"
  >
    <g transform="scale(1 -1)"><Marks marks={far} /><Marks marks={middle} /></g>
  </svg>
  <svg
    viewBox="-800 0 1600 240"
    preserveAspectRatio="xMidYMin slice"
    style:background="linear-gradient({ground.join()})"
  >
    <g transform="scale(1 -1)"><Marks marks={floor} /></g>
  </svg>
  {#each ['left', 'right'] as corner (corner)}
    <svg class={['near', corner]} viewBox="0 -150 300 150">
      <path d={near} transform="scale(1 -1)" />
    </svg>
  {/each}
</div>

<style>
  .scenery {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: minmax(0, 1fr) var(--floor, 30%) / minmax(0, 1fr);
    overflow: hidden;
    contain: strict;
    /* It is painted once, whatever moves in front of it. */
    will-change: transform;
  }

  .scenery::after {
    content: '';
    position: absolute;
    inset: 0;
    background: radial-gradient(80% 95% at 50% 55%, transparent 50%, rgb(6 4 10 / 0.7));
  }

  :global([data-theme='contrast']) .scenery::after {
    background: rgb(0 0 0 / 0.7);
  }

  svg {
    width: 100%;
    height: 100%;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .near {
    position: absolute;
    bottom: -1px;
    width: 19%;
    height: auto;
    fill: #07050b;
  }

  .right {
    right: 0;
    scale: -1 1;
  }
</style>
