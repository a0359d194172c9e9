<script lang="ts">
  import { onDestroy, onMount, type Snippet } from 'svelte'
  import type { MarkedPupil, MarkedWork } from '../../shared/class-calls'
  import type { CourseSummary } from '../../shared/programs'
  import { client } from '../bridge/client.svelte'
  import { saveFile } from '../bridge/files'
  import TopBar from '../ui/TopBar.svelte'
  import { APP } from '../ui/input/controls'
  import { onControl } from '../ui/input/live-controls'
  import BackButton from '../ui/BackButton.svelte'
  import type { CourseUi } from '../ui/course-ui'
  import { route } from '../ui/route.svelte'
  import type { Borrowed } from './borrowed'
  import { HandIns } from './hand-ins.svelte'
  import HandInButtons from './HandInButtons.svelte'
  import { Marking, Row } from './marking.svelte'
  import { fullNameOf, linesOf, spreadsheetOf, type Line } from './marks'
  import PupilTable from './PupilTable.svelte'
  import { describeMarking, describeTable } from './words'

  interface Props {
    courseUis: readonly CourseUi[]
    /** The workbench, with a pupil's program in it and a way back to the table. */
    workbench: Snippet<[CourseUi, { level: string; borrowed: Borrowed }, () => void]>
  }
  const { courseUis, workbench }: Props = $props()

  const computer = new Marking<MarkedPupil>()
  const handIns = new HandIns('profile', (file) => client.call('markProfile', file))
  let shown = $state.raw(computer)
  let courses = $state.raw<readonly CourseSummary[]>([])
  let ui = $derived(courseUis[0])
  let opened = $state.raw<{ level: string; borrowed: Borrowed }>()

  const syllabus = $derived({
    levels: courses.find(({ id }) => id === ui?.id)?.levels ?? [],
    hasStars: !ui?.bots,
  })
  const showsFiles = $derived(shown === handIns)
  const lines = $derived(linesOf(shown.rows, showsFiles))
  const pupils = $derived(lines.flatMap(({ pupil }) => pupil ?? []))
  const isReading = $derived(showsFiles && handIns.reading > 0)
  const complaints = $derived([
    ...(showsFiles && handIns.refusal ? [handIns.refusal] : []),
    ...lines.flatMap(
      (line) => line.pupil?.problems.map((one) => `${fullNameOf(line)}: ${one}`) ?? [],
    ),
  ])
  const status = $derived.by(() => {
    if (isReading) return 'Reading the files…'
    if (lines.length === 0) return 'Drop exported profiles here, or a folder or a zip of them.'
    return describeMarking(shown, pupils.length === 1 ? '1 pupil.' : `${pupils.length} pupils.`)
  })

  onMount(async () => {
    const players = client.players.filter(({ deleted }) => !deleted)
    computer.rows = players.map(({ id, name }) => new Row(name, (ticket) => markPlayer(id, ticket)))
    void computer.resume()
    const reply = await client.call('courses', { profile: client.profile })
    if (reply.ok) courses = reply.value
  })
  onDestroy(() => {
    computer.clear()
    handIns.clear()
  })

  async function markPlayer(player: string, ticket: string) {
    const reply = await client.call('markPlayer', { player, ticket })
    return reply.ok ? reply : { ...reply, error: reply.error.message }
  }

  const leave = () => route.showPage('players')
  onControl(APP.back, leave, { when: () => !opened })

  function ondrop(event: DragEvent) {
    if (!opened && handIns.drop(event)) shown = handIns
  }

  function open(line: Line, level: string, work: MarkedWork) {
    const name = fullNameOf(line)
    opened = {
      level,
      borrowed: { name, owner: name, code: work.code, language: work.language, work },
    }
  }

  async function exportTable() {
    const reply = await client.call('spreadsheet', { rows: spreadsheetOf(lines, syllabus) })
    if (reply.ok) saveFile(`${ui?.id ?? 'class'}.csv`, reply.value)
  }
</script>

<svelte:document {ondrop} />

{#if ui && opened}
  {@render workbench(ui, opened, () => (opened = undefined))}
{:else}
  <TopBar>
    <BackButton to="Players" onclick={leave} />
    <h1 class="title">Class table</h1>
    {#snippet end()}
      <button
        class="button quiet"
        disabled={lines.length === 0 || shown.checking || isReading}
        onclick={exportTable}
      >
        Export as CSV…
      </button>
    {/snippet}
  </TopBar>

  <main class="listing">
    <div class="choices">
      <div class="actions" role="group" aria-label="Pupils">
        <button
          class="button small tab"
          aria-pressed={!showsFiles}
          onclick={() => (shown = computer)}
        >
          This computer
        </button>
        <button
          class="button small tab"
          aria-pressed={showsFiles}
          onclick={() => (shown = handIns)}
        >
          Exported profiles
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
    {#if showsFiles}<div class="actions"><HandInButtons {handIns} small /></div>{/if}
    {#if complaints.length > 0}
      <div class="complaint" role="alert">
        {#each complaints as complaint, index (index)}<p>{complaint}</p>{/each}
      </div>
    {/if}
    {#if lines.length > 0}<PupilTable {lines} {syllabus} onopen={open} />{/if}
    <p role="status">
      <strong>{status}</strong>
      <span class="soft">
        {showsFiles ? handIns.note : ''}
        {pupils.length > 0 ? describeTable(pupils, syllabus.hasStars) : ''}
      </span>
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
