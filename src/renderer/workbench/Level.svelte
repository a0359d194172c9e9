<script lang="ts">
  import { onMount, tick, untrack } from 'svelte'
  import type { LanguageId } from '../../shared/languages'
  import type { Fix, Span, TraceStep, WrittenProgram } from '../../shared/programs'
  import { client } from '../bridge/client.svelte'
  import LevelComments from '../classroom/comments/LevelComments.svelte'
  import Explorer from '../ui/Explorer.svelte'
  import Transport from '../ui/Transport.svelte'
  import { WORKBENCH } from '../ui/input/controls'
  import { device } from '../ui/input/device.svelte'
  import { labelsOf } from '../ui/input/hints'
  import Key from '../ui/input/Key.svelte'
  import { onControl } from '../ui/input/live-controls'
  import { soundTimeline } from '../ui/sound/play.svelte'
  import { provideLanguage } from '../ui/spelling'
  import Attempts from './Attempts.svelte'
  import Games from './bots/Games.svelte'
  import type { Onward } from './chapters'
  import type { Workspace } from './workspace.svelte'
  import Editor from './Editor.svelte'
  import Feedback from './Feedback.svelte'
  import Lesson from './Lesson.svelte'
  import Loading from './Loading.svelte'
  import Narrator from './Narrator.svelte'
  import Prediction from './Prediction.svelte'
  import Task from './Task.svelte'
  import Watches from './Watches.svelte'

  interface Props {
    workspace: Workspace
    /** The lesson is shown first even though the program is not the player's own. */
    withLesson?: boolean
    next?: Onward
    /** It is there until the player has said how they want to write. */
    onlanguage?: (language: LanguageId) => void
    /** The lesson that asked has been closed. */
    onbegin?: () => void
    /** Opens a file that is in another language than the workspace's. */
    onforeign: (program: WrittenProgram) => void
  }
  const { workspace, withLesson = false, next, onlanguage, onbegin, onforeign }: Props = $props()
  provideLanguage(() => workspace.level.language)
  const { ui, level, playback } = $derived(workspace)

  let editor = $state<{ applyFix(fix: Fix): void; focus(place?: Span): void }>()
  let teaching = $state(false)
  /** Counted from 1, and 0 for none. */
  let hint = $state(0)

  const start = $derived(workspace.series?.start ?? level.starts[workspace.attempt])
  const steps: readonly TraceStep[] = $derived(
    playback.trace?.steps.slice(0, playback.index + 1) ?? [
      { place: null, variables: [], printed: 0, events: [], view: start },
    ],
  )
  /** The steps with which another attempt came on. Sliding into those would look like a move. */
  const cut = $derived({ attempt: workspace.attempt, steps: untrack(() => steps) })
  const paused = $derived(playback.trace !== null && !playback.playing && !playback.atEnd)

  onMount(() => {
    void workspace.loadLanguage()
    const isUntouched = level.code === null && workspace.code === (level.starter ?? '')
    teaching = withLesson || (isUntouched && !workspace.borrowed)
    if (!teaching) void focusEditor()
    return () => {
      workspace.stop()
      workspace.series?.stop()
    }
  })

  function endLesson() {
    teaching = false
    if (onlanguage) onbegin?.()
    if (!workspace.borrowed) void client.call('markLevel', { ...workspace.where, as: 'begun' })
    void focusEditor()
  }

  function nextHint() {
    hint = (hint + 1) % (level.hints.length + 1)
    if (workspace.draft) void client.call('countHints', { ...workspace.where, hints: hint })
  }

  async function focusEditor() {
    await tick()
    // The arrow keys go through a list of levels, and open each on the way.
    if (!device.isPad && !(document.activeElement instanceof HTMLSelectElement)) editor?.focus()
  }

  function mend(fix: Fix) {
    editor?.applyFix(fix)
    workspace.forget()
  }

  function runOrPause() {
    if (playback.playing) playback.pause()
    else if (paused) playback.play()
    else void workspace.run()
  }

  onControl(WORKBENCH.run, () => workspace.run())
  soundTimeline(
    () => playback,
    ({ events }) => events.flatMap(ui.sounds),
  )
</script>

<main class={{ blocks: level.language === 'blocks' }}>
  <div class="column">
    <Task {level} {hint} />
    <div class="scene">
      {#if level.predict}<Prediction code={level.predict} {level} />{/if}
      <div class="stage" role="img" aria-label={ui.describe(steps.at(-1)?.view, [])}>
        <ui.Stage {steps} moveMs={steps === cut.steps ? 0 : playback.moveMs} />
      </div>
    </div>
    <div class="transport">
      <Transport
        timeline={playback}
        label="Debugger"
        unit="Step"
        onstep={() => workspace.stepForward()}
      />
    </div>
    {#if level.starts.length > 1}<Attempts {workspace} />{/if}
    {#if workspace.series}<Games
        {workspace}
        series={workspace.series}
        view={steps.at(-1)?.view}
      />{/if}
    <Narrator {workspace} />
    <div class="explorer"><Explorer survey={() => ui.surveyBoard(steps.at(-1)?.view)} /></div>
  </div>

  <div class="column">
    <Editor {workspace} {onforeign} bind:this={editor} />
    {#if workspace.loading}<Loading language={level.language} />{/if}
    {#if workspace.draft}<LevelComments level={level.id} code={workspace.code} />{/if}
    <Watches {playback} />
    <Feedback {workspace} {next} onfix={mend} onshow={(place) => editor?.focus(place)} />
    <div class="buttons">
      <button
        class="button primary run"
        title={labelsOf(WORKBENCH.run)[0]}
        disabled={workspace.waiting}
        data-once
        onclick={runOrPause}
      >
        <span aria-hidden="true">{playback.playing ? '❚❚' : '▶'}</span>
        {playback.playing ? 'Pause' : paused ? 'Resume' : 'Run'}
      </button>
      <button
        class="button"
        disabled={!playback.trace && !workspace.waiting}
        onclick={() => workspace.stop()}
      >
        Stop
      </button>
      <span class="keys soft">
        {#if workspace.waiting}Checking…{:else}<Key control={WORKBENCH.run} />{/if}
      </span>
      <button class="button" onclick={() => (teaching = true)}>Lesson</button>
      <button class="button" data-once disabled={level.hints.length === 0} onclick={nextHint}>
        {hint === 0 ? 'Hint' : hint < level.hints.length ? 'Next hint' : 'Hide hint'}
      </button>
    </div>
  </div>
</main>

{#if teaching}<Lesson {workspace} {onlanguage} onclose={endLesson} />{/if}

<style>
  main {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr) min(58%, max(31rem, 39%));
    gap: var(--space-4);
    min-height: 0;
    padding: var(--gap) var(--space-4);
    /* Its size is the window's, and its parts share that out. */
    contain: size;
  }

  /* Blocks need room for their toolbox, and more for the text beside them. */
  .blocks {
    grid-template-columns: minmax(0, 1fr) min(58%, max(31rem, 52%));

    &:has(:global([data-beside])) {
      grid-template-columns: minmax(0, 1fr) clamp(58%, 100% - 27rem, 62%);
    }
  }

  .column {
    display: flex;
    flex-direction: column;
    gap: var(--gap);
    min-height: 0;
  }

  .scene {
    display: flex;
    flex: 1 0 30vh;
    gap: var(--gap);
    min-height: 0;
  }

  .stage {
    position: relative;
    flex: 1;
    overflow: hidden;
    border-radius: var(--radius);
  }

  .explorer {
    display: contents;

    /* Here its key types a letter. */
    > :global(button kbd) {
      display: none;
    }
  }

  .buttons {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    font-size: var(--control-size);
  }

  .buttons .button {
    padding-inline: var(--space-3);
    font-family: var(--font-title);
  }

  .run {
    min-width: 6.5em;
  }

  .keys {
    flex: 1;
    font-size: var(--size-small);
  }

  @container page (width < 63rem) or (height < 39rem) {
    .transport > :global(.panel) {
      flex-wrap: nowrap;
      padding: var(--space-1) var(--space-2);
      font-size: var(--control-size);
    }

    .transport > :global(.panel input) {
      flex-basis: 0;
    }

    .transport > :global(.panel p) {
      flex: none;
      min-width: 0;
    }
  }

  @container page (width < 44rem) or (height < 28rem) {
    .keys :global(kbd),
    .transport :global(p) {
      display: none;
    }

    .keys {
      font-size: inherit;
    }
  }

  /* On an upright tablet the stage goes above the code, until a keyboard takes the room. */
  @container page (aspect-ratio < 0.9) {
    main,
    main.blocks:has(:global([data-beside])),
    main.blocks {
      grid-template: fit-content(46%) minmax(0, 1fr) / minmax(0, 1fr);
    }

    .scene {
      flex: 0 1 28vh;
    }
  }
</style>
