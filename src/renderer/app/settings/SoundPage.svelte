<script lang="ts">
  import { client } from '../../bridge/client.svelte'
  import { savePreferences } from '../../bridge/preferences'
  import { APP } from '../../ui/input/controls'
  import Key from '../../ui/input/Key.svelte'
  import { playEffects } from '../../ui/sound/play.svelte'

  /** It follows the slider during a drag, and is saved when that ends. */
  let volume = $derived(client.preferences.volume)
  const muted = $derived(client.preferences.muted)
  const id = $props.id()

  function saveVolume() {
    void savePreferences({ volume })
    playEffects(() => ['pickUp'])
  }
</script>

<main>
  <div class="panel">
    <label class="name" for="{id}-volume">Volume</label>
    <input
      id="{id}-volume"
      type="range"
      step="5"
      aria-valuetext="{volume}%"
      bind:value={volume}
      onchange={saveVolume}
    />
    <span class="figure" aria-hidden="true">{volume}%</span>
  </div>
  <label class="panel">
    <span class="name">Mute</span>
    <input
      type="checkbox"
      checked={muted}
      onchange={({ currentTarget }) => savePreferences({ muted: currentTarget.checked })}
    />
    <span aria-hidden="true"><Key control={APP.mute} /></span>
  </label>
  <div class="actions">
    <button
      class="button"
      disabled={muted || volume === 0}
      onclick={() => playEffects(() => ['critical', 'slain', 'pickUp', 'levelUp'])}
    >
      Play a sample
    </button>
  </div>
  <p class="soft">Changes apply at once. Whatever a sound tells you is also on the screen.</p>
</main>

<style>
  main {
    display: grid;
    gap: var(--space-3);
    padding: var(--space-4);
    overflow-y: auto;
  }

  .panel {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    padding-block: var(--space-4);
  }

  .name {
    width: 6rem;
    font-weight: 700;
  }

  [type='range'] {
    flex: 1;
    min-width: 0;
  }

  [type='checkbox'] {
    width: 1.25rem;
    height: 1.25rem;
  }

  .figure {
    width: 3rem;
    font-variant-numeric: tabular-nums;
    text-align: right;
  }
</style>
