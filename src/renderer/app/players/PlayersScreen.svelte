<script lang="ts">
  import { FILE_KINDS } from '../../../shared/files'
  import type { Player } from '../../../shared/player-calls'
  import { client } from '../../bridge/client.svelte'
  import { pickFiles } from '../../bridge/files'
  import { takeFocus } from '../../ui/focus'
  import Logo from '../../ui/Logo.svelte'
  import TopBar from '../../ui/TopBar.svelte'
  import { APP } from '../../ui/input/controls'
  import { onControl } from '../../ui/input/live-controls'
  import BackButton from '../../ui/BackButton.svelte'
  import { route } from '../../ui/route.svelte'
  import Avatar from '../../ui/Avatar.svelte'
  import DeletedDialog from './DeletedDialog.svelte'
  import { imports } from './imports.svelte'
  import NameDialog from './NameDialog.svelte'
  import PlayerDialog from './PlayerDialog.svelte'

  const present = $derived(client.players.filter(({ deleted }) => !deleted))
  const deleted = $derived(client.players.filter(({ deleted }) => deleted))
  let open = $state.raw<'new' | 'list' | 'deleted' | Player>()
  let complaint = $state<string>()
  const close = () => (open = undefined)

  onControl(APP.back, () => route.show())

  async function choose({ id }: Player) {
    const reply = await client.call('choosePlayer', { player: id })
    if (reply.ok) route.show()
    else complaint = reply.error.message
  }

  async function importProfiles() {
    imports.add(await pickFiles({ accept: `.${FILE_KINDS.profile.extension}`, multiple: true }))
  }
</script>

<TopBar>
  {#if client.player}<BackButton />{:else}<Logo />{/if}
  <h1 class="title">{client.player ? 'Players' : 'Turnstone'}</h1>
  {#snippet end()}
    <button class="button quiet" onclick={() => route.showPage('class')}>The class</button>
    <button class="button quiet" onclick={() => (open = 'list')}>Add a class…</button>
    <button class="button quiet" onclick={importProfiles}>Import…</button>
    {#if deleted.length > 0}
      <button class="button quiet" onclick={() => (open = 'deleted')}>
        Deleted ({deleted.length})
      </button>
    {/if}
  {/snippet}
</TopBar>

<main>
  <h2 class="title">Who is playing?</h2>
  <p class="soft">Each player has their own games, code and settings.</p>
  {#if complaint}<p class="complaint" role="alert">{complaint}</p>{/if}
  <ul>
    {#each present as player (player.id)}
      <li class={['panel', { playing: player.id === client.profile }]}>
        <button
          class="who"
          aria-current={player.id === client.profile}
          onclick={() => choose(player)}
          {@attach player.id === client.profile && takeFocus}
        >
          <span class="face"><Avatar {player} /></span>
          <bdi>{player.name}</bdi>
        </button>
        <button
          class="button small quiet"
          aria-label="Edit {player.name}"
          onclick={() => (open = player)}
        >
          Edit
        </button>
      </li>
    {/each}
    <li class="panel new">
      <button class="who" onclick={() => (open = 'new')}>
        <span class="face" aria-hidden="true">+</span> New player
      </button>
    </li>
  </ul>
</main>

{#if open === 'new'}
  <NameDialog
    title="New player"
    verb="Add"
    save={(name) => client.call('addPlayer', { name })}
    onclose={close}
  />
{:else if open === 'list'}
  <!-- Its reader of spreadsheets is of no use to a pupil. -->
  {#await import('./ClassListDialog.svelte') then { default: ClassListDialog }}
    <ClassListDialog onclose={close} />
  {/await}
{:else if open === 'deleted'}
  <DeletedDialog onclose={close} />
{:else if open}
  <PlayerDialog player={open} onclose={close} />
{/if}

<style>
  main {
    display: grid;
    flex: 1;
    align-content: safe center;
    gap: var(--space-2);
    padding: var(--space-5);
    overflow-y: auto;
    text-align: center;
  }

  h2 {
    font-size: var(--size-title);
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--space-4);
    margin-top: var(--space-4);
  }

  li {
    display: flex;
    flex-direction: column;
    width: 10rem;
    min-height: 10rem;
    padding: var(--space-1);

    &:hover {
      border-color: var(--line-strong);
    }
  }

  li.playing {
    border-color: var(--primary);
    box-shadow: 0 0 0 2px var(--primary);
  }

  .new {
    border-style: dashed;
    border-color: var(--line-strong);
    background: none;
  }

  .who {
    display: grid;
    flex: 1;
    place-content: center;
    justify-items: center;
    gap: var(--space-2);
    padding: var(--space-3) var(--space-2) var(--space-1);
    border-radius: var(--radius-small);
    font-weight: 700;
    overflow-wrap: anywhere;
  }

  .face {
    font-size: var(--size-title);
  }
</style>
