<script lang="ts">
  import type { QuestView } from '../../../games/labyrinth/view'
  import { MOVES } from '../../ui/input/controls'
  import Key from '../../ui/input/Key.svelte'
  import ScrollBox from '../../ui/ScrollBox.svelte'
  import { CONTROLS } from './controls'
  import Resource from './Resource.svelte'

  // What lies between the scene and the cards while a fight of Adventure fills the window.
  interface Props {
    view: QuestView
    told: string
    onswitch: () => void
    ondetails: () => void
  }
  const { view, told, onswitch, ondetails }: Props = $props()
  const sideways = MOVES.filter(({ heading }) => heading === 'west' || heading === 'east')
</script>

<div class="bar">
  {#if view.resource}<Resource resource={view.resource} amount={view.stance.resource} />{/if}
  <ScrollBox label="What happened"><p class="soft">{told}</p></ScrollBox>
  {#if view.enemies.length > 1}
    <button class="button small" onclick={onswitch}>
      Target {#each sideways as { control } (control.id)}<Key {control} />{/each}
    </button>
  {/if}
  <button class="button small" onclick={ondetails}>
    Details <Key control={CONTROLS.details} />
  </button>
</div>

<style>
  .bar {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    height: max(3.1rem, var(--finger, 0px));
  }

  .bar > :global(.scroll-box) {
    flex: 1;
    max-height: 100%;
  }

  p {
    font-size: var(--size-small);
    line-height: 1.15;
  }

  button {
    flex: none;
  }

  @container page (width < 46rem) or (height < 29rem) {
    .bar {
      height: max(1.55rem, var(--finger, 0px));
      font-size: var(--size-label);
      line-height: 1.1;
    }

    p {
      font-size: inherit;
      line-height: 1;
    }
  }
</style>
