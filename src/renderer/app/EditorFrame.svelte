<script lang="ts">
  import NotLoaded from './NotLoaded.svelte'
  import { courseUis, gameUis, loadLevelKits } from './registry'

  // Few players make levels, so none of this is in the first screen.
  const loading = Promise.all([import('../classroom/editor/LevelEditor.svelte'), loadLevelKits()])
</script>

<div class="classroom">
  {#await loading then [{ default: LevelEditor }, kits]}
    <LevelEditor {kits} games={gameUis}>
      {#snippet workbench(trial)}
        {const ui = $derived(courseUis.find(({ id }) => id === trial.level.game))}
        {#await import('../workbench/TrialBench.svelte') then { default: TrialBench }}
          {#if ui}<TrialBench {ui} {trial} />{/if}
        {:catch}
          <NotLoaded />
        {/await}
      {/snippet}
    </LevelEditor>
  {:catch}
    <NotLoaded />
  {/await}
</div>

<style>
  .classroom {
    display: contents;
  }
</style>
