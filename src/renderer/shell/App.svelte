<script lang="ts">
  import { client } from '../bridge/client.svelte'
  import type { Command } from '../../shared/bridge'
  import { isGameKey } from '../common/keyboard'
  import { gameUis } from '../registry'
  import About from './About.svelte'
  import CourseFrame from './CourseFrame.svelte'
  import { dialogs } from './dialogs.svelte'
  import GameFrame from './GameFrame.svelte'
  import HelpDialog from './HelpDialog.svelte'
  import Home from './Home.svelte'
  import LobbyFrame from './LobbyFrame.svelte'
  import NewGameDialog from './NewGameDialog.svelte'
  import OpenFileDialog from './OpenFileDialog.svelte'
  import { route } from './route.svelte'

  function obey(command: Command) {
    const game = route.game ?? gameUis[0]
    if (command === 'about' || command === 'open-file') {
      dialogs.open = { kind: command }
    } else if (command === 'home') {
      dialogs.close()
      route.show()
    } else if (command === 'help' && route.course) {
      dialogs.open = { kind: command, game: route.course }
    } else if (game) {
      dialogs.open = { kind: command, game }
    }
  }

  function onkeydown(event: KeyboardEvent) {
    if ((event.ctrlKey || event.metaKey) && !event.altKey && event.key === ',')
      client.openSettings()
    else if (isGameKey(event) && ['?', 'F1'].includes(event.key)) obey('help')
    else return
    event.preventDefault()
  }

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

<svelte:window {onkeydown} {ondragover} {ondrop} />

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
