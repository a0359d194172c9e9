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
  import NewGameDialog from './NewGameDialog.svelte'
  import { route } from './route.svelte'

  function obey(command: Command) {
    const game = route.game ?? gameUis[0]
    if (command === 'about') {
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

  $effect(() =>
    client.listen((event) => {
      if (event.type === 'command') obey(event.command)
    }),
  )
</script>

<svelte:window {onkeydown} />

{#if route.game}
  {#key route.game}<GameFrame ui={route.game} />{/key}
{:else if route.course}
  {#key route.course}<CourseFrame ui={route.course} />{/key}
{:else}
  <Home />
{/if}

{#if dialogs.open?.kind === 'about'}
  <About />
{:else if dialogs.open?.kind === 'help'}
  <HelpDialog ui={dialogs.open.game} />
{:else if dialogs.open?.kind === 'new-game'}
  {#key dialogs.open.game}<NewGameDialog ui={dialogs.open.game} />{/key}
{/if}
