<script lang="ts">
  import { client } from '../bridge/client.svelte'
  import About from './About.svelte'
  import { obey } from './commands'
  import CourseFrame from './CourseFrame.svelte'
  import { dialogs } from './dialogs.svelte'
  import GameFrame from './GameFrame.svelte'
  import HelpDialog from './HelpDialog.svelte'
  import Home from './Home.svelte'
  import LobbyFrame from './LobbyFrame.svelte'
  import NewGameDialog from './NewGameDialog.svelte'
  import OpenFileDialog from './OpenFileDialog.svelte'
  import { route } from './route.svelte'
  import Shortcuts from './Shortcuts.svelte'

  /** Left to itself, a browser would show the file in place of the app. */
  function ondragover(event: DragEvent) {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault()
  }

  function ondrop(event: DragEvent) {
    const dropped = event.dataTransfer?.files[0]
    if (!dropped || event.defaultPrevented) return
    event.preventDefault()
    dialogs.open = { kind: 'open-file', dropped }
  }

  $effect(() =>
    client.listen((event) => {
      if (event.type === 'command') obey(event.command)
    }),
  )
</script>

<svelte:window {ondragover} {ondrop} />
<Shortcuts />

{#if route.game && route.inLobby}
  <LobbyFrame ui={route.game} />
{:else if route.game}
  {#key route.game}<GameFrame ui={route.game} />{/key}
{:else if route.course}
  {#key route.course}<CourseFrame ui={route.course} />{/key}
{:else}
  <Home />
{/if}

{#if dialogs.open?.kind === 'about'}
  <About />
{:else if dialogs.open?.kind === 'open-file'}
  {#key dialogs.open}<OpenFileDialog dropped={dialogs.open.dropped} />{/key}
{:else if dialogs.open?.kind === 'help'}
  <HelpDialog ui={dialogs.open.game} />
{:else if dialogs.open?.kind === 'new-game'}
  {#key dialogs.open.game}<NewGameDialog ui={dialogs.open.game} />{/key}
{/if}
