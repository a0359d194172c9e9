<script lang="ts">
  import type { Cell } from '../../../games/kit/grid'
  import type { View } from '../../../games/striker/rules'
  import type { TraceStep } from '../../../shared/programs'
  import Penalty from './Penalty.svelte'
  import Pitch from './Pitch.svelte'

  const { view, trail, call }: { view: View; trail?: readonly Cell[]; call?: TraceStep['call'] } =
    $props()
</script>

<div class="day">
  {#if view.field.kind === 'pitch'}
    <Pitch pitch={view.field} {view} {trail} {call} />
  {:else}
    <Penalty keeper={view.field.keeper} ending={view.ending} {call} />
  {/if}
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    overflow: hidden;
    border-radius: inherit;
    background: var(--grass-edge);
  }
</style>
