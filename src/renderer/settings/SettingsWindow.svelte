<script lang="ts">
  import { client } from '../bridge/client.svelte'
  import type { GameUi } from '../common/game-ui'
  import TopBar from '../common/TopBar.svelte'
  import { gameUis } from '../registry'
  import GamePage from './GamePage.svelte'
  import KeysPage from './KeysPage.svelte'

  /** With no game, the page of keys. */
  let shown = $state.raw<GameUi | undefined>(gameUis[0])

  function onkeydown({ key }: KeyboardEvent) {
    if (key === 'Escape') window.close()
  }
</script>

<svelte:window {onkeydown} />

{#snippet tab(label: string, ui?: GameUi)}
  <button class="button quiet" aria-current={shown === ui} onclick={() => (shown = ui)}>
    {label}
  </button>
{/snippet}

<TopBar>
  <h1 class="title">Settings</h1>
  <nav class="actions">
    {#each gameUis as ui (ui.id)}{@render tab(ui.title, ui)}{/each}
    {@render tab('Keys')}
  </nav>
  {#snippet end()}
    <button class="button small" onclick={() => window.close()}>Done</button>
  {/snippet}
</TopBar>

{#if shown}
  {const ui = $derived(shown)}
  {#await client.call('settings', { profile: client.profile, game: ui.id }) then reply}
    {#if reply.ok}{#key reply}<GamePage {ui} info={reply.value} />{/key}{/if}
  {/await}
{:else}
  <KeysPage />
{/if}

<style>
  h1 {
    margin-right: var(--space-3);
  }

  nav .button.quiet[aria-current='true'] {
    border-radius: 0;
    box-shadow: 0 2px var(--gold);
    color: var(--text);
  }
</style>
