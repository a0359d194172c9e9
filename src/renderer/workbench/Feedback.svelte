<script lang="ts">
  import { USUAL_GAMES } from '../../shared/bots'
  import { proseInBlocks } from '../../shared/block-spelling'
  import { countStars, type Fix, type Remark } from '../../shared/programs'
  import type { Onward } from './chapters'
  import type { Workspace } from './workspace.svelte'
  import Goals from './Goals.svelte'
  import Words from '../ui/Words.svelte'

  interface Props {
    workspace: Workspace
    onfix: (fix: Fix) => void
    /** Goes to the block that a message is about. */
    onshow: (remark: Remark) => void
    /** It is missing on a last level that leads nowhere. */
    next?: Onward
  }
  const { workspace, onfix, onshow, next }: Props = $props()
  const { words } = $derived(workspace.ui)
  const verdict = $derived(
    workspace.settled && !workspace.checking ? workspace.lastVerdict : undefined,
  )
  /** The problem of the attempt that was watched, which need not be the first that failed. */
  const problem = $derived((verdict?.trace ?? verdict)?.problem)
  const note = $derived(verdict && workspace.verdict?.notes[0])
  const isBlocks = $derived(workspace.level.language === 'blocks')
  const say = (text: string) => (isBlocks ? proseInBlocks(text) : text)
</script>

{#snippet buttons(remark: Remark)}
  {const { fix } = $derived(remark)}
  {#if isBlocks && remark.to > 0 && workspace.verdict}
    <button class="button small" onclick={() => onshow(remark)}>Show the block</button>
  {/if}
  {#if fix && workspace.verdict}
    <button class="button small" onclick={() => onfix(fix)}>
      <span><Words text={say(fix.label)} /></span>
    </button>
  {/if}
{/snippet}

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<div
  role="status"
  aria-label="Result"
  class="selectable"
  tabindex={workspace.tip || verdict ? 0 : undefined}
>
  {#if workspace.tip}
    <p class="panel note"><Words text={workspace.tip} /></p>
  {:else if problem}
    <div class={['panel', { bad: workspace.verdict }]}>
      <p>
        {#if !workspace.verdict}<span class="soft">Before your change:</span>{/if}
        <strong>{problem.title}.</strong>
        {#if problem.to > 0 && !isBlocks}<strong>Line {problem.line}:</strong>{/if}
        <Words text={say(problem.message)} />
      </p>
      {#if verdict && workspace.verdict && verdict.won > 0}
        <p class="soft">
          It worked in {verdict.won} of the {verdict.attempts}
          {words.attempt}s, but not in this one.
        </p>
      {/if}
      {@render buttons(problem)}
    </div>
  {:else if verdict && workspace.verdict && workspace.series}
    <p class="panel good">
      <strong class="title">{words.cheer}</strong> That is one game won.
      {#if !workspace.series.batch || workspace.series.outdated}How many of {USUAL_GAMES.toLocaleString(
          'en',
        )} can it win?{/if}
    </p>
  {:else if verdict && workspace.verdict && !verdict.passed}
    <p class="panel note">
      <strong>{words.won} this time,</strong> but not in every {words.attempt}. Pick one with a
      cross to see why.
    </p>
  {:else if verdict && workspace.verdict}
    <div class="panel good">
      <div class="cheer">
        <strong class="title">{words.cheer} {countStars(verdict.stars)} of 3 stars</strong>
        {#if next}<button class="button small primary" onclick={next.go}>{next.label}</button>{/if}
      </div>
      <Goals {workspace} {verdict} />
    </div>
  {/if}
  {#if note && !workspace.tip}
    <div class="panel note">
      <p>
        {#if !isBlocks}<strong>Line {note.line}:</strong>{/if}
        <Words text={say(note.message)} />
      </p>
      {@render buttons(note)}
    </div>
  {/if}
</div>

<style>
  [role='status'] {
    display: grid;
    flex: 0 1 auto;
    gap: var(--space-2);
    overflow-y: auto;

    &:not(:has(.panel)) {
      margin-top: calc(-1 * var(--gap));
    }
  }

  .panel {
    padding: var(--space-2) var(--space-3);
    font-size: min(0.9375rem, var(--prose-size));
  }

  p ~ button {
    margin-top: var(--space-1);
  }

  .good {
    border-color: color-mix(in srgb, var(--green) 40%, var(--panel));
    background: var(--good-wash);
  }

  .note {
    border-color: var(--gold);
    background: var(--lit);
  }

  .cheer {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin-bottom: var(--space-1);
  }

  @container page (width < 63rem) or (height < 39rem) {
    .title {
      font-size: 1.1em;
    }

    .button {
      font-size: var(--control-size);
      white-space: normal;
    }
  }
</style>
