<script lang="ts">
  import { onMount, type Snippet } from 'svelte'
  import type { CourseSummary } from '../../shared/programs'
  import { client } from '../bridge/client.svelte'
  import type { CourseUi } from '../common/course-ui'
  import TopBar from '../common/TopBar.svelte'
  import BotNav from './bots/BotNav.svelte'
  import { ClassCheck } from './class-check.svelte'
  import ClassDialog from './ClassDialog.svelte'
  import { Desk, type Borrowed } from './desk.svelte'
  import './fit.css'
  import Level from './Level.svelte'
  import LevelNav from './LevelNav.svelte'
  import UnreadableCode from './UnreadableCode.svelte'

  interface Props {
    ui: CourseUi
    /** The shell's own parts of the top bar. */
    start: Snippet
    end: Snippet
    /** A program to open in the debugger at once, in place of the learner's latest. */
    opening?: { level: string; borrowed: Borrowed }
    /** Where "Back to the class" leads, if not to the workbench's own table. */
    onback?: () => void
  }
  const { ui, start, end: shellButtons, opening, onback }: Props = $props()

  let levels = $state.raw<CourseSummary['levels']>([])
  let desk = $state.raw<Desk>()
  let marking = $state(false)
  /** Why the player's own code cannot be opened. */
  let problem = $state<string>()

  const levelId = $derived(desk?.level.id)
  const classCheck = $derived(new ClassCheck(ui.id, levelId ?? ''))
  const next = $derived(levels[levels.findIndex(({ id }) => id === levelId) + 1])

  async function refresh(): Promise<CourseSummary | undefined> {
    const reply = await client.call('courses', { profile: client.profile })
    const summary = reply.ok ? reply.value.find(({ id }) => id === ui.id) : undefined
    levels = summary?.levels ?? levels
    return summary
  }

  async function open(level: string, borrowed?: Borrowed) {
    const where = { profile: client.profile, game: ui.id, level }
    const reply = await client.call('openLevel', { ...where, own: !borrowed })
    problem = reply.ok ? undefined : reply.error.message
    if (!reply.ok) return
    if (!borrowed) void client.call('markLevel', { ...where, as: 'opened' })
    const before = desk
    before?.stop()
    desk = new Desk(ui, reply.value, borrowed)
    if (before) desk.carryOnFrom(before)
    marking = false
    void refresh()
    if (borrowed) await desk.stepForward()
  }

  /** Opening the present level afresh would drop its Undo and its run. */
  function goTo(level: string) {
    if (!desk || level === levelId) return
    // Someone else's bot goes along, so that it is never mistaken for the player's own.
    void open(level, desk.borrowed && { name: desk.borrowed.name, code: desk.code })
  }

  async function openLatest() {
    const summary = await refresh()
    const level = levels.find(({ id }) => id === summary?.latest) ?? levels[0]
    if (level) await open(level.id)
  }

  onMount(() => void (opening ? open(opening.level, opening.borrowed) : openLatest()))

  $effect(() => {
    if (desk?.playback.revealed && !ui.bots) void refresh()
  })
  $effect(() => {
    const check = classCheck
    return () => check.stop()
  })
</script>

<div class="workbench">
  <TopBar>
    {@render start()}
    {#if !ui.bots}
      <!-- Its stars and levels are the player's own, and would be taken for the pupil's. -->
      {#if desk && !desk.borrowed}<LevelNav {levels} current={levelId} onopen={goTo} />{/if}
    {:else if desk?.series}
      <BotNav {desk} series={desk.series} {levels} onopen={goTo} />
    {/if}
    {#snippet end()}
      <button class="button quiet" onclick={() => (marking = true)}>
        <span>Check a class<span class="rest">’s programs</span></span>
      </button>
      {@render shellButtons()}
    {/snippet}
  </TopBar>

  {#if problem}
    <UnreadableCode {problem} onretry={openLatest} />
  {:else if desk}
    {const { id } = $derived(desk.level)}
    {#if desk.borrowed}
      <aside aria-label="Someone else’s program">
        <p>
          From <strong><bdi>{desk.borrowed.name}</bdi></strong>. Changes to this program are not
          kept.
        </p>
        <button class="button small" onclick={onback ?? (() => (marking = true))}>
          Back to the class
        </button>
        <button class="button small" onclick={() => open(id)}>Back to my code</button>
      </aside>
    {/if}
    <!-- As a list of one, so that a level that is closing still has its own desk. -->
    {#each [desk] as own (own)}
      <Level desk={own} onnext={next && !own.borrowed ? () => open(next.id) : undefined} />
    {/each}
    {#if marking}
      <ClassDialog
        {desk}
        check={classCheck}
        ondebug={(program) => open(id, program)}
        onclose={() => (marking = false)}
      />
    {/if}
  {/if}
</div>

<style>
  .workbench {
    display: contents;
  }

  aside {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: var(--space-3);
    padding: var(--space-1) var(--space-4);
    background: var(--lit);
    font-size: var(--control-size);
  }

  p {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  @container page (width < 72rem) {
    /* A screen reader still has the whole name. */
    :global(header) .rest {
      font-size: 0;
    }
  }
</style>
