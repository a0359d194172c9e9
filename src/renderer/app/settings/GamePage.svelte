<script lang="ts">
  import type { GameSettings } from '../../../shared/contract'
  import { client } from '../../bridge/client.svelte'
  import { Play } from '../../bridge/play.svelte'
  import { isSame, SettingsForm } from '../../bridge/settings-form.svelte'
  import type { GameUi } from '../../ui/game-ui'

  const { ui, info }: { ui: GameUi; info: GameSettings } = $props()
  const form = $derived(new SettingsForm(ui.id, info))
  const play = $derived(new Play(ui.id))
  $effect(() => client.watchGames(() => play.refresh()))
  $effect(() => client.watchGames(() => form.refresh()))

  const matches = (settings: object) => isSame(settings, form.draft)
</script>

<main>
  <div class="actions" role="group" aria-label="Presets">
    <span class="label">Presets</span>
    {#each info.presets as { name, description, settings } (name)}
      <button
        class={['button small', { primary: matches(settings) }]}
        aria-pressed={matches(settings)}
        title={description}
        onclick={() => form.set(settings)}
      >
        {name}
      </button>
    {/each}
    <button class="button small quiet reset" onclick={() => form.set(info.defaults)}>
      Reset to defaults
    </button>
  </div>
  <ui.Settings {form} />
</main>

<footer>
  {#if form.problems.length > 0}
    <p class="complaint" role="status">
      Not saved: the marked setting. Every other change is saved.
    </p>
  {:else if play.run?.status === 'playing' && play.run.outdated}
    <p role="status">Saved for your next game. The one in progress keeps its old settings.</p>
    <button class="button small primary" onclick={() => play.start()}>Restart now</button>
  {:else}
    <p class="soft" role="status">
      Changes are saved as you make them, and apply to your next game{ui.lobby
        ? ` in ${ui.lobby.usualLevel}`
        : ''}.
    </p>
  {/if}
</footer>

<style>
  main {
    display: grid;
    flex: 1;
    grid-template-rows: auto minmax(0, 1fr);
    gap: var(--space-3);
    min-height: 0;
    padding: var(--space-3) var(--space-4);
  }

  .actions {
    align-items: center;
  }

  .reset {
    margin-left: auto;
  }

  footer {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: space-between;
    height: 3rem;
    padding-inline: var(--space-4);
    background: var(--bar);
  }

  @container page (width < 54rem) {
    footer {
      flex-wrap: wrap;
      height: auto;
      min-height: 3rem;
    }
  }
</style>
