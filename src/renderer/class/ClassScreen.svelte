<script lang="ts">
  import { onMount } from 'svelte'
  import { FILE_KINDS } from '../../shared/files'
  import type { Pupil } from '../../shared/player-calls'
  import type { CourseSummary } from '../../shared/programs'
  import { client } from '../bridge/client.svelte'
  import { pickFiles, saveFile } from '../bridge/files'
  import TopBar from '../common/TopBar.svelte'
  import { APP } from '../input/controls'
  import { onControl } from '../input/live-controls'
  import { courseUis } from '../registry'
  import BackButton from '../shell/BackButton.svelte'
  import CourseFrame from '../shell/CourseFrame.svelte'
  import { route } from '../shell/route.svelte'
  import { Classroom } from './classroom.svelte'
  import { rowsOf } from './marks'
  import PupilTable from './PupilTable.svelte'

  const room = new Classroom()
  let courses = $state.raw<readonly CourseSummary[]>([])
  let ui = $state.raw(courseUis[0])
  let opened = $state.raw<{ pupil: Pupil; level: string }>()
  const syllabus = $derived({
    levels: courses.find(({ id }) => id === ui?.id)?.levels ?? [],
    hasStars: !ui?.bots,
  })

  onMount(async () => {
    void room.readComputer()
    const reply = await client.call('courses', { profile: client.profile })
    if (reply.ok) courses = reply.value
  })

  const leave = () => route.showPage('players')
  onControl(APP.back, leave, { when: () => !opened })

  async function pick() {
    const files = await pickFiles({ accept: `.${FILE_KINDS.profile.extension}`, multiple: true })
    if (files.length > 0) await room.readFiles(files)
  }

  function ondrop(event: DragEvent) {
    const files = Array.from(event.dataTransfer?.files ?? [])
    if (opened || files.length === 0) return
    event.preventDefault()
    void room.readFiles(files)
  }

  async function exportTable() {
    const reply = await client.call('spreadsheet', { rows: rowsOf(room.pupils, syllabus) })
    if (reply.ok) saveFile(`${ui?.id ?? 'class'}.csv`, reply.value)
  }
</script>

<svelte:document {ondrop} />

{#if ui && opened}
  {const { pupil, level } = $derived(opened)}
  <CourseFrame
    {ui}
    opening={{ level, borrowed: { name: pupil.name, code: pupil.work[level]?.code ?? '' } }}
    onback={() => (opened = undefined)}
  />
{:else}
  <TopBar>
    <BackButton to="Players" onclick={leave} />
    <h1 class="title">Class table</h1>
    {#snippet end()}
      <button class="button quiet" disabled={room.pupils.length === 0} onclick={exportTable}>
        Export as CSV…
      </button>
    {/snippet}
  </TopBar>

  <main class="listing">
    <div class="choices">
      <div class="actions" role="group" aria-label="Pupils">
        <button
          class="button small tab"
          aria-pressed={room.source === 'computer'}
          onclick={() => room.readComputer()}
        >
          This computer
        </button>
        <button class="button small tab" aria-pressed={room.source === 'files'} onclick={pick}>
          Exported profiles…
        </button>
      </div>
      <div class="actions" role="group" aria-label="Course">
        {#each courseUis as course (course.id)}
          <button
            class="button small tab"
            aria-pressed={ui === course}
            onclick={() => (ui = course)}
          >
            {course.title}{course.bots ? ' bots' : ''}
          </button>
        {/each}
      </div>
    </div>
    {#if room.complaints.length > 0}
      <div class="complaint" role="alert">
        {#each room.complaints as complaint, index (index)}<p>{complaint}</p>{/each}
      </div>
    {/if}
    <PupilTable
      pupils={room.pupils}
      {syllabus}
      onopen={(pupil, level) => (opened = { pupil, level })}
    />
    <p class="soft" role="status">
      {room.waiting > 0
        ? `Reading… ${room.waiting} to go.`
        : !syllabus.hasStars
          ? 'Each mark opens a pupil’s bot.'
          : 'Each number is a pupil’s best stars, and opens their latest code. 0 is begun but not passed.'}
    </p>
  </main>
{/if}

<style>
  .choices {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: var(--space-2);
  }

  .complaint {
    flex: none;
    max-height: 25vh;
    overflow-y: auto;
  }

  p {
    font-size: var(--size-small);
  }
</style>
