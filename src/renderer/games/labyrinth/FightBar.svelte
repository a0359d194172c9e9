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
    <button class="button small switch" onclick={onswitch}>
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

  /* With no height to spare it lies over the hero's corner, and Details tells what happened. */
  @container page (width < 46rem) or (height < 29rem) {
    .bar {
      position: absolute;
      gap: var(--space-2);
      height: auto;
      padding-left: var(--space-2);
      border-radius: var(--radius-small);
      background: var(--panel);
      font-size: var(--size-label);
      line-height: 1.1;
    }

    .bar > :global(.scroll-box),
    .switch {
      display: none;
    }

    .button.small {
      padding: 0 var(--space-1);
    }
  }
</style>
