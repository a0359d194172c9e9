<script lang="ts">
  import { onMount, tick, type Snippet } from 'svelte'
  import { spreadsheetOf } from '../../shared/class/marks'
  import { kindByName } from '../../shared/hand-ins/identify'
  import { client } from '../bridge/client.svelte'
  import { saveExport } from '../bridge/exports'
  import { droppedFiles, saveFile, type GivenFile } from '../bridge/files'
  import BackButton from '../ui/BackButton.svelte'
  import type { CourseUi } from '../ui/course-ui'
  import { APP } from '../ui/input/controls'
  import { onControl } from '../ui/input/live-controls'
  import { route } from '../ui/route.svelte'
  import TopBar from '../ui/TopBar.svelte'
  import type { Opening } from './borrowed'
  import ClassChoices from './ClassChoices.svelte'
  import { Classroom } from './classroom.svelte'
  import FileList from './FileList.svelte'
  import MarkingStatus from './MarkingStatus.svelte'
  import NoFiles from './NoFiles.svelte'
  import PrintedMarks from './PrintedMarks.svelte'
  import ProgramCheck from './ProgramCheck.svelte'
  import PupilTable from './PupilTable.svelte'
  import { Review, type Reviewed } from './review/review.svelte'
  import ReviewBar from './review/ReviewBar.svelte'
  import StuckList from './StuckList.svelte'
  import { describeClass, describeTable, titleOf } from './words'

  interface Props {
    courseUis: readonly CourseUi[]
    /** The workbench, with a pupil's program in it, a way back, and a bar to show above it. */
    workbench: Snippet<[CourseUi, Opening, () => void, Snippet]>
  }
  const { courseUis, workbench }: Props = $props()

  const classroom = new Classroom()
  const { files, marking } = classroom
  const { syllabus, view, pupils } = $derived(classroom)
  const ui = $derived(courseUis.find(({ id }) => id === syllabus?.game))
  const isSettled = $derived(pupils.length > 0 && !marking.checking && files.reading === 0)
  const hasCommentsToSave = $derived(
    classroom.from === 'files' &&
      classroom.comments.some((comment) => pupils.some((pupil) => pupil.owns(comment.pupil))),
  )
  let review = $state.raw<Review>()

  onMount(() => {
    void classroom.open()
    return () => classroom.close()
  })

  $effect(() =>
    client.listen(({ type }) => {
      if (type === 'packs-changed') void classroom.open()
    }),
  )

  /** A pack that comes alone is the teacher's own, and is left for the app to offer. */
  function ondrop(event: DragEvent) {
    const isPack = ({ file }: GivenFile) => kindByName(file.name) === 'pack'
    if (!review && !droppedFiles(event).every(isPack)) files.drop(event)
  }

  const leave = () => (client.player ? route.show() : route.showPage('players'))
  onControl(APP.back, leave, { when: () => !review })

  function open(level: string, programs: readonly Reviewed[], first: Reviewed['key']) {
    review = new Review(level, programs, first)
  }

  /** The focus goes to the pupil who was seen last, which also scrolls to them. */
  async function endReview() {
    const key = review?.current.key
    review = undefined
    await tick()
    document.querySelector<HTMLElement>(`[data-opens="${CSS.escape(key ?? '')}"]`)?.focus()
  }

  async function exportMarks() {
    if (!syllabus) return
    const rows = spreadsheetOf(classroom.lines, syllabus)
    const reply = await client.call('spreadsheet', { rows })
    if (reply.ok) saveFile(`${syllabus.id.replace(/[^\p{L}\p{N}]+/gu, '-')}.csv`, reply.value)
  }

  async function exportComments() {
    const complaint = saveExport(await client.call('exportComments', {}))
    files.complaints = complaint ? [complaint] : []
  }
</script>

<svelte:document {ondrop} />

{#snippet bar()}
  {#if review}<ReviewBar {classroom} {review} />{/if}
{/snippet}

{#if ui && review && syllabus}
  {@render workbench(
    ui,
    { level: review.level, borrowed: review.borrowed, levels: syllabus.levels },
    () => void endReview(),
    bar,
  )}
{:else}
  <TopBar>
    <BackButton to={client.player ? 'Games' : 'Players'} onclick={leave} />
    <h1 class="title">The class</h1>
    {#snippet end()}
      <button class="button quiet" onclick={() => route.showPage('guide')}>Teacher’s guide</button>
      <button class="button quiet" onclick={() => files.pick('files')}>Add files…</button>
      <button class="button quiet" onclick={() => files.pick('folder')}>Add a folder…</button>
      {#if hasCommentsToSave}
        <button class="button quiet" onclick={exportComments}>Save comments…</button>
      {/if}
      <button class="button quiet" disabled={!isSettled} onclick={exportMarks}>
        Export as CSV…
      </button>
      <button class="button quiet" disabled={!isSettled} onclick={() => print()}>Print…</button>
    {/snippet}
  </TopBar>

  {#if ui && syllabus}
    <main class="listing classroom">
      <ClassChoices {classroom} {courseUis} />
      {#if files.complaints.length > 0}
        <div class="complaint small" role="alert">
          {#each files.complaints as complaint, index (index)}<p>{complaint}</p>{/each}
        </div>
      {/if}
      {#if view === 'programs'}
        <ProgramCheck {classroom} {ui} {syllabus} onopen={open} />
      {:else}
        {#if view === 'files' && files.all.length > 0}
          <FileList {classroom} />
        {:else if pupils.length === 0}
          <NoFiles {files} />
        {:else if view === 'stuck'}
          <StuckList {classroom} {syllabus} onopen={open} />
        {:else}
          <PupilTable {classroom} {syllabus} onopen={open} />
        {/if}
        <MarkingStatus {marking} {files} summary={describeClass(classroom)}>
          {view === 'marks' && pupils.length > 0 ? describeTable(pupils, syllabus.hasStars) : ''}
        </MarkingStatus>
      {/if}
    </main>
    <PrintedMarks {classroom} {syllabus} title={titleOf(syllabus, courseUis)} />
  {/if}
{/if}

<style>
  .complaint {
    flex: none;
    max-height: 25vh;
    overflow-y: auto;
  }

  /* With large text the screen scrolls, and a table must not shrink to nothing in it. */
  main > :global(:is(.data-table, .stuck)) {
    min-height: 7rem;
  }
</style>
