<script lang="ts">
  import { client } from '../bridge/client.svelte'
  import { fileOf } from '../bridge/files'
  import ClassScreen from '../class/ClassScreen.svelte'
  import HistoryScreen from '../history/HistoryScreen.svelte'
  import ReplayScreen from '../history/ReplayScreen.svelte'
  import ImportDialog from '../players/ImportDialog.svelte'
  import PlayersScreen from '../players/PlayersScreen.svelte'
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
  import TakeBack from './TakeBack.svelte'

  /** Left to itself, a browser would show the file in place of the app. */
  function ondragover(event: DragEvent) {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault()
  }

  function ondrop(event: DragEvent) {
    const file = event.dataTransfer?.files[0]
    if (!file || event.defaultPrevented) return
    event.preventDefault()
    dialogs.open = { kind: 'open-file', file }
  }

  $effect(() => {
    if (!client.handedFile) return
    dialogs.open = { kind: 'open-file', file: fileOf(client.handedFile) }
    client.handedFile = undefined
  })

  $effect(() =>
    client.listen((event) => {
      if (event.type === 'command') obey(event.command)
    }),
  )
</script>

<svelte:window {ondragover} {ondrop} />
<Shortcuts />

{#if route.replay}
  {#key route.replay}<ReplayScreen replay={route.replay} />{/key}
{:else if !client.player || route.page === 'players'}
  <PlayersScreen />
{:else if route.page === 'history'}
  <HistoryScreen />
{:else if route.page === 'class'}
  <ClassScreen />
{:else if route.game && route.inLobby}
  <LobbyFrame ui={route.game} />
{:else if route.game}
  {#key route.game}<GameFrame ui={route.game} />{/key}
{:else if route.course}
  {#key route.course}<CourseFrame ui={route.course} />{/key}
{:else}
  <Home />
{/if}

<TakeBack />

{#if dialogs.open?.kind === 'about'}
  <About />
{:else if dialogs.open?.kind === 'open-file'}
  {#key dialogs.open}<OpenFileDialog given={dialogs.open.file} />{/key}
{:else if dialogs.open?.kind === 'import'}
  <ImportDialog imports={dialogs.open.imports} />
{:else if dialogs.open?.kind === 'help'}
  <HelpDialog ui={dialogs.open.game} />
{:else if dialogs.open?.kind === 'new-game'}
  {#key dialogs.open.game}<NewGameDialog ui={dialogs.open.game} />{/key}
{/if}
