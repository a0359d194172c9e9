<script lang="ts">
  import { client } from '../bridge/client.svelte'
  import { droppedFiles, fileOf } from '../bridge/files'
  import ClassScreen from '../classroom/ClassScreen.svelte'
  import CommentsDialog from '../classroom/comments/CommentsDialog.svelte'
  import HistoryScreen from './history/HistoryScreen.svelte'
  import ReplayScreen from './history/ReplayScreen.svelte'
  import ImportDialog from './players/ImportDialog.svelte'
  import { imports } from './players/imports.svelte'
  import PackScreen from './packs/PackScreen.svelte'
  import PlayersScreen from './players/PlayersScreen.svelte'
  import About from './About.svelte'
  import { runCommand } from './commands'
  import CourseFrame from './CourseFrame.svelte'
  import { dialogs } from '../ui/dialogs.svelte'
  import EditorFrame from './EditorFrame.svelte'
  import GameFrame from './GameFrame.svelte'
  import HelpDialog from './HelpDialog.svelte'
  import Home from './Home.svelte'
  import LobbyFrame from './LobbyFrame.svelte'
  import NewGameDialog from './NewGameDialog.svelte'
  import NotLoaded from './NotLoaded.svelte'
  import { openedFiles } from './opened-files.svelte'
  import OpenFileDialog from './OpenFileDialog.svelte'
  import { route } from '../ui/route.svelte'
  import { courseUis } from './registry'
  import SettingsDialog from './settings/SettingsDialog.svelte'
  import Shortcuts from './Shortcuts.svelte'
  import TakeBack from './TakeBack.svelte'

  /** Left to itself, a browser would show the file in place of the app. */
  function ondragover(event: DragEvent) {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault()
  }

  function ondrop(event: DragEvent) {
    const files = droppedFiles(event)
    if (files.length === 0 || event.defaultPrevented) return
    event.preventDefault()
    openedFiles.offer(files)
  }

  function openLevel(game: string, level: string) {
    const course = courseUis.find(({ id }) => id === game)
    dialogs.close()
    if (course) route.showCourse(course, level)
  }

  $effect(() => {
    const handed = client.handedFiles
    if (handed.length === 0) return
    client.handedFiles = []
    openedFiles.offer(handed.map((file) => ({ file: fileOf(file), isFolder: false })))
  })

  $effect(() => {
    if (dialogs.open?.kind !== 'open-file') openedFiles.clear()
  })

  $effect(() =>
    client.listen((event) => {
      if (event.type === 'command') runCommand(event.command)
    }),
  )
</script>

<svelte:window {ondragover} {ondrop} />
<Shortcuts />

{#if route.replay}
  {#key route.replay}<ReplayScreen replay={route.replay} />{/key}
{:else if route.page === 'class'}
  <ClassScreen {courseUis}>
    {#snippet workbench(ui, opening, onback, bar)}
      <CourseFrame {ui} {opening} {onback} {bar} />
    {/snippet}
  </ClassScreen>
{:else if route.page === 'guide'}
  {#await import('./guide/Guide.svelte') then { default: Guide }}
    <Guide />
  {:catch}
    <NotLoaded />
  {/await}
{:else if !client.player || route.page === 'players'}
  <PlayersScreen />
{:else if route.page === 'history'}
  <HistoryScreen />
{:else if route.page === 'editor'}
  <EditorFrame />
{:else if route.pack !== undefined}
  {#key route.pack}<PackScreen id={route.pack} />{/key}
{:else if route.game && route.inLobby}
  <LobbyFrame ui={route.game} />
{:else if route.game}
  {#key route.game}<GameFrame ui={route.game} />{/key}
{:else if route.course}
  {#key route.visit}<CourseFrame ui={route.course} />{/key}
{:else}
  <Home />
{/if}

<TakeBack />

{#if dialogs.open?.kind === 'about'}
  <About />
{:else if dialogs.open?.kind === 'open-file'}
  <OpenFileDialog />
{:else if dialogs.open?.kind === 'comments' && client.player}
  <CommentsDialog file={dialogs.open.file} onopen={openLevel} onclose={dialogs.close} />
{:else if dialogs.open?.kind === 'help'}
  <HelpDialog ui={dialogs.open.game} />
{:else if dialogs.open?.kind === 'new-game'}
  {#key dialogs.open.game}<NewGameDialog ui={dialogs.open.game} />{/key}
{/if}

{#if dialogs.settings}<SettingsDialog asked={dialogs.settings} />{/if}
{#if imports.count > 0}<ImportDialog />{/if}
