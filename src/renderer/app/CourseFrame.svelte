<script lang="ts">
  import type { Snippet } from 'svelte'
  import { client } from '../bridge/client.svelte'
  import type { CourseUi } from '../ui/course-ui'
  import type { Opening } from '../classroom/borrowed'
  import BackButton from '../ui/BackButton.svelte'
  import NotLoaded from './NotLoaded.svelte'
  import { dialogs } from '../ui/dialogs.svelte'
  import SettingsButton from '../ui/SettingsButton.svelte'
  import { route } from '../ui/route.svelte'
  import { courseUis } from './registry'

  interface Props {
    ui: CourseUi
    /** A pupil's program to begin with, and the way back to the class. */
    opening?: Opening
    onback?: () => void
    /** It says whose program that is. */
    bar?: Snippet
  }
  const { ui, opening, onback, bar }: Props = $props()

  const afterCourse = $derived.by(() => {
    const course = courseUis.find(({ id }) => id === ui.leadsTo?.course)
    return course && ui.leadsTo && { label: ui.leadsTo.label, go: () => route.showCourse(course) }
  })
</script>

<div class="classroom">
  <!-- The editor is large, and the other games have no use for it. -->
  {#await import('../workbench/Workbench.svelte') then { default: Workbench }}
    <Workbench {ui} {afterCourse} {opening} {bar}>
      {#snippet start()}
        <BackButton to={onback && 'Class'} onclick={onback} />
        <h1 class="title">{ui.title}</h1>
      {/snippet}
      {#snippet end()}
        <button class="button quiet" onclick={() => (dialogs.open = { kind: 'help', game: ui })}>
          Help
        </button>
        {#if client.player}<SettingsButton />{/if}
      {/snippet}
    </Workbench>
  {:catch}
    <NotLoaded />
  {/await}
</div>

<style>
  .classroom {
    display: contents;
  }
</style>
