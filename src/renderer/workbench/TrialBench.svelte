<!-- @component The workbench on a level from the editor, which its author tries or writes a program for. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte'
  import { programOf } from '../../shared/drafts'
  import { LANGUAGE_IDS, LANGUAGES, type LanguageId } from '../../shared/languages'
  import type { WrittenProgram } from '../../shared/programs'
  import { client } from '../bridge/client.svelte'
  import type { Trial } from '../classroom/editor/trial'
  import BackButton from '../ui/BackButton.svelte'
  import type { CourseUi } from '../ui/course-ui'
  import SettingsButton from '../ui/SettingsButton.svelte'
  import TopBar from '../ui/TopBar.svelte'
  import { loadTextLanguage } from './editor/text-language'
  import './fit.css'
  import Level from './Level.svelte'
  import { Workspace } from './workspace.svelte'

  const { ui, trial }: { ui: CourseUi; trial: Trial } = $props()
  const { writing } = $derived(trial)

  const WORDS = {
    solution: 'Write your solution. It is saved as you go.',
    starter: 'Write the starter code. It is saved as you go.',
  }

  let workspace = $state.raw<Workspace>()
  /** Only the first workspace shows the lesson. */
  let isFirst = $state(true)

  /** The code that the workspace began with, which is not the author's until they change it. */
  let opened: string | undefined

  /** Blocks and JavaScript are one text. */
  const fits = (program: WrittenProgram | undefined, language: LanguageId) =>
    program !== undefined && (program.language === 'python') === (language === 'python')

  async function open(language: LanguageId, program?: WrittenProgram) {
    const text = await loadTextLanguage(language)
    const where = { profile: client.profile, game: ui.id, level: trial.id, language }
    const reply = await client.call('openLevel', { ...where, own: false })
    if (!reply.ok) return trial.end()
    const code = (fits(program, language) ? program?.code : reply.value.starter) ?? ''
    const name = client.player?.name ?? ''
    opened = code
    isFirst = !workspace
    workspace?.stop()
    workspace = new Workspace(ui, reply.value, text, { name, owner: name, code, language })
  }

  const programIn = ({ code, level }: Workspace): WrittenProgram => ({
    code,
    language: level.language,
  })

  /** The last code in the other text, so that a look at another language loses nothing. */
  let setAside: WrittenProgram | undefined

  function switchLanguage(present: Workspace, language: LanguageId) {
    const program = programIn(present)
    if (fits(program, language)) return open(language, program)
    const waiting = setAside
    setAside = program
    return open(language, waiting)
  }

  async function openFile(program: WrittenProgram) {
    await open(program.language, program)
    if (writing) trial.keep(writing, program)
  }

  onMount(() => {
    const program = writing && programOf(trial.level, writing)
    const usual = client.preferences.language ?? 'javascript'
    void open(!program || fits(program, usual) ? usual : program.language, program)
  })

  $effect(() => {
    if (!writing || !workspace || workspace.code === opened) return
    opened = undefined
    const program = programIn(workspace)
    untrack(() => trial.keep(writing, program))
  })

  function keepAsSolution(passed: Workspace) {
    trial.keep('solution', programIn(passed))
    trial.end()
  }
</script>

<div class="workbench">
  <TopBar>
    <BackButton to="Editor" onclick={trial.end} />
    <h1 class="title">{ui.title}</h1>
    {#if !writing && workspace?.verdict?.passed && workspace.settled}
      {const passed = $derived(workspace)}
      <button class="button small primary" onclick={() => keepAsSolution(passed)}>
        Keep this as my solution
      </button>
    {:else}
      <p class="soft cut">
        {writing ? WORDS[writing] : 'This is what a pupil sees. Pass it to keep a solution.'}
      </p>
    {/if}
    {#if workspace}
      {const present = $derived(workspace)}
      <select
        aria-label="Language"
        bind:value={
          () => present.level.language, (language: LanguageId) => switchLanguage(present, language)
        }
      >
        {#each LANGUAGE_IDS as id (id)}<option value={id}>{LANGUAGES[id].name}</option>{/each}
      </select>
    {/if}
    {#snippet end()}<SettingsButton />{/snippet}
  </TopBar>
  {#each workspace ? [workspace] : [] as own (own)}
    <Level workspace={own} withLesson={!writing && isFirst} onforeign={openFile} />
  {/each}
</div>

<style>
  select {
    margin-left: auto;
  }

  p {
    flex: 1 1 0;
  }

  .workbench {
    display: contents;
  }
</style>
