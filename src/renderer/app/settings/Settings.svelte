<script lang="ts">
  import type { Component } from 'svelte'
  import { client } from '../../bridge/client.svelte'
  import type { GameUi } from '../../ui/game-ui'
  import TopBar from '../../ui/TopBar.svelte'
  import { gameUis } from '../registry'
  import DisplayPage from './DisplayPage.svelte'
  import GamePage from './GamePage.svelte'
  import KeysPage from './KeysPage.svelte'
  import SoundPage from './SoundPage.svelte'

  interface Props {
    /** The settings open on this game's page, or on Display if the game has no settings. */
    asked: { readonly game: string | undefined }
    onclose: () => void
  }
  const { asked, onclose }: Props = $props()

  interface GeneralPage {
    readonly title: string
    readonly Page: Component
  }

  const DISPLAY: GeneralPage = { title: 'Display', Page: DisplayPage }
  const GENERAL_PAGES: readonly GeneralPage[] = [
    { title: 'Keys', Page: KeysPage },
    { title: 'Sound', Page: SoundPage },
    DISPLAY,
  ]

  const pages: readonly (GameUi | GeneralPage)[] = [...gameUis, ...GENERAL_PAGES]
  let shown = $derived(
    asked.game ? (gameUis.find(({ id }) => id === asked.game) ?? DISPLAY) : pages[0],
  )
</script>

<TopBar inSettings>
  <h1 class="title">Settings</h1>
  <nav class="actions">
    {#each pages as page (page.title)}
      <button class="button quiet" aria-current={shown === page} onclick={() => (shown = page)}>
        {page.title}
      </button>
    {/each}
  </nav>
  {#snippet end()}
    <button class="button small" onclick={onclose}>Done</button>
  {/snippet}
</TopBar>

{#if !client.player}
  <main><p class="soft">Each player has their own settings. Choose who is playing first.</p></main>
{:else if shown && 'Page' in shown}
  <shown.Page />
{:else if shown}
  {const ui = $derived(shown)}
  {#await client.call('settings', { profile: client.profile, game: ui.id }) then reply}
    {#if reply.ok}{#key reply}<GamePage {ui} info={reply.value} />{/key}{/if}
  {/await}
{/if}

<style>
  main {
    margin: auto;
  }

  h1 {
    margin-right: var(--space-3);
  }

  nav .button.quiet[aria-current='true'] {
    border-radius: 0;
    box-shadow: 0 2px var(--primary);
    color: var(--text);
  }
</style>
