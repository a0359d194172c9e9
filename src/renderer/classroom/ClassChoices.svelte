<!-- @component What the class screen shows: which view, of whose work, on which levels. -->
<script lang="ts">
  import type { CourseUi } from '../ui/course-ui'
  import type { Classroom } from './classroom.svelte'
  import { titleOf } from './words'

  const { classroom, courseUis }: { classroom: Classroom; courseUis: readonly CourseUi[] } =
    $props()

  const VIEWS = { stuck: 'Who is stuck', marks: 'Marks', programs: 'Programs', files: 'Files' }
</script>

<div class="choices">
  <div class="actions" role="group" aria-label="View">
    {#each classroom.views as view (view)}
      <button
        class="button small tab"
        aria-pressed={view === classroom.view}
        onclick={() => classroom.goTo({ view })}
      >
        {VIEWS[view]}
      </button>
    {/each}
  </div>
  <div class="actions">
    <select
      aria-label="Pupils"
      bind:value={() => classroom.from, (from) => classroom.goTo({ from })}
    >
      <option value="files">Handed in</option>
      <option value="computer">This computer’s players</option>
    </select>
    <select
      aria-label="Levels"
      bind:value={() => classroom.syllabus?.id, (syllabus) => classroom.goTo({ syllabus })}
    >
      {#each classroom.syllabuses as syllabus (syllabus.id)}
        <option value={syllabus.id}>{titleOf(syllabus, courseUis)}</option>
      {/each}
    </select>
  </div>
</div>

<style>
  .choices {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: var(--space-2);
  }

  select {
    max-width: 14rem;
    font-size: var(--size-small);
    text-overflow: ellipsis;
  }
</style>
