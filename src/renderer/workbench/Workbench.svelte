<script lang="ts">
  import { untrack, type Snippet } from 'svelte'
  import { LANGUAGES, type LanguageId } from '../../shared/languages'
  import type { CourseSummary, WrittenProgram } from '../../shared/programs'
  import { client } from '../bridge/client.svelte'
  import { savePreferences } from '../bridge/preferences'
  import type { CourseUi } from '../ui/course-ui'
  import TopBar from '../ui/TopBar.svelte'
  import BotNav from './bots/BotNav.svelte'
  import type { Borrowed, Opening } from '../classroom/borrowed'
  import PupilButtons from '../classroom/PupilButtons.svelte'
  import { Workspace } from './workspace.svelte'
  import { route } from '../ui/route.svelte'
  import { levelAfter, type Onward } from './chapters'
  import './fit.css'
  import { loadTextLanguage } from './editor/text-language'
  import LanguageDialog from './LanguageDialog.svelte'
  import Level from './Level.svelte'
  import LevelNav from './LevelNav.svelte'
  import UnreadableCode from './UnreadableCode.svelte'

  interface Props {
    ui: CourseUi
    /** The shell's own parts of the top bar. */
    start: Snippet
    end: Snippet
    /** A program to open in the debugger at once, in place of the learner's latest. */
    opening?: Opening
    /** It says whose program that is. */
    bar?: Snippet
    /** Where the last level of the course leads. */
    afterCourse?: Onward
  }
  const { ui, afterCourse, start, end: shellButtons, opening, bar }: Props = $props()

  let levels = $state.raw<CourseSummary['levels']>([])
  let workspace = $state.raw<Workspace>()
  /** Counts the levels that were asked for, so that a slow one cannot replace a later one. */
  let asked = 0
  /** Why the player's own code cannot be opened. */
  let problem = $state<string>()

  let isChoosingLanguage = $state(false)
  /** A new player's first lesson asks how they want to write. */
  let isAsking = $state(client.preferences.language === undefined)

  const levelId = $derived(workspace?.level.id)
  const next = $derived.by(() => {
    const level = levelAfter(levels, levelId)
    if (level) return { label: 'Next level', go: () => void open(level.id) }
    return levels.find(({ id }) => id === levelId)?.pack === undefined ? afterCourse : undefined
  })

  async function refresh(): Promise<CourseSummary | undefined> {
    const reply = await client.call('courses', { profile: client.profile })
    const summary = reply.ok ? reply.value.find(({ id }) => id === ui.id) : undefined
    levels = summary?.levels ?? levels
    return summary
  }

  /** `fromFile` is code that takes the place of the player's own. */
  async function open(level: string, borrowed?: Borrowed, fromFile?: string) {
    const turn = ++asked
    const language = borrowed?.language ?? client.preferences.language ?? 'javascript'
    const where = { profile: client.profile, game: ui.id, level, language }
    const text = await loadTextLanguage(language)
    const reply = await client.call('openLevel', { ...where, own: !borrowed })
    if (turn !== asked) return
    problem = reply.ok ? undefined : reply.error.message
    if (!reply.ok) return
    if (!borrowed) void client.call('markLevel', { ...where, as: 'opened' })
    const before = workspace
    before?.stop()
    workspace = new Workspace(ui, reply.value, text, borrowed)
    if (before) workspace.carryOnFrom(before)
    if (fromFile !== undefined) workspace.replace(fromFile, 'open')
    if (!borrowed) void refresh()
    if (borrowed?.played) void workspace.series?.show(workspace.series.game)
    if (borrowed) await workspace.stepForward()
  }

  /** Opening the present level afresh would drop its Undo and its run. */
  function goTo(level: string) {
    if (!workspace || level === levelId) return
    // Someone else's bot goes along, so that it is never mistaken for the player's own.
    const { borrowed, code } = workspace
    void open(
      level,
      borrowed && { name: borrowed.name, owner: borrowed.owner, code, language: borrowed.language },
    )
  }

  function stopAsking() {
    if (!client.preferences.language) void savePreferences({ language: 'javascript' })
    isAsking = false
  }

  const showLanguages = () => (isChoosingLanguage = true)

  async function chooseLanguage(language: LanguageId, fromFile?: string) {
    isChoosingLanguage = false
    if (!workspace || language === workspace.level.language) return
    void savePreferences({ language })
    await open(workspace.level.id, undefined, fromFile)
  }

  /** The file takes the place of the code in its own language, and this one's stays as it is. */
  async function openForeign(program: WrittenProgram) {
    if (!workspace) return
    const { level, borrowed } = workspace
    if (borrowed) return open(level.id, { name: borrowed.name, owner: borrowed.owner, ...program })
    await chooseLanguage(program.language, program.code)
  }

  async function openLatest() {
    const summary = await refresh()
    const level = levels.find(({ id }) => id === (route.level ?? summary?.latest)) ?? levels[0]
    if (level) await open(level.id)
  }

  $effect(() => {
    const { level, borrowed, levels: offered = [] } = opening ?? {}
    untrack(() => {
      levels = offered.map((each) => ({ ...each, stars: 0 }))
      void (level ? open(level, borrowed) : openLatest())
    })
  })

  $effect(() => {
    if (workspace?.playback.revealed && !ui.bots && !opening) void refresh()
  })
</script>

<div class="workbench">
  <TopBar>
    {@render start()}
    {#if !ui.bots}
      <!-- Its stars and levels are the player's own, and would be taken for the pupil's. -->
      {#if workspace && !workspace.borrowed}<LevelNav
          {levels}
          current={levelId}
          onopen={goTo}
        />{/if}
    {:else if workspace?.series}
      <BotNav {workspace} series={workspace.series} {levels} onopen={goTo} />
    {/if}
    {#snippet end()}
      {#if workspace && !workspace.borrowed}
        <button class="button quiet" title="Choose a language" onclick={showLanguages}>
          <span class="unseen">Language:</span>
          {LANGUAGES[workspace.level.language].name}
        </button>
        <PupilButtons />
      {/if}
      {@render shellButtons()}
    {/snippet}
  </TopBar>
  {@render bar?.()}

  {#if problem}
    <UnreadableCode {problem} onretry={openLatest} />
  {:else if workspace}
    <!-- As a list of one, so that a level that is closing still has its own workspace. -->
    {#each [workspace] as own (own)}
      <Level
        workspace={own}
        onlanguage={isAsking && !own.borrowed ? chooseLanguage : undefined}
        onbegin={stopAsking}
        onforeign={openForeign}
        next={own.borrowed ? undefined : next}
      />
    {/each}
    {#if isChoosingLanguage}
      <LanguageDialog
        chosen={workspace.level.language}
        onchoose={chooseLanguage}
        onclose={() => (isChoosingLanguage = false)}
      />
    {/if}
  {/if}
</div>

<style>
  .workbench {
    display: contents;
  }
</style>
