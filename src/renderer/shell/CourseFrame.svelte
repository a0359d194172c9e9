<script lang="ts">
  import type { CourseUi } from '../common/course-ui'
  import { dialogs } from './dialogs.svelte'
  import { route } from './route.svelte'

  const { ui }: { ui: CourseUi } = $props()
</script>

<div class="daylight">
  <!-- The editor is large, and the other games have no use for it. -->
  {#await import('../workbench/Workbench.svelte') then { default: Workbench }}
    <Workbench {ui}>
      {#snippet start()}
        <button class="button quiet" onclick={() => route.show()}>
          <span aria-hidden="true">‹</span> Games
        </button>
        <h1 class="title">{ui.title}</h1>
      {/snippet}
      {#snippet end()}
        <button class="button quiet" onclick={() => (dialogs.open = { kind: 'help', game: ui })}>
          Help
        </button>
      {/snippet}
    </Workbench>
  {/await}
</div>

<style>
  div {
    display: contents;
  }
</style>
