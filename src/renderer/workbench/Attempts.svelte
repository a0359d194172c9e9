<script lang="ts">
  import type { Workspace } from './workspace.svelte'
  import ResultGrid from './ResultGrid.svelte'

  const { workspace }: { workspace: Workspace } = $props()
  const { ui, level, attempt } = $derived(workspace)
  const { words } = $derived(ui)
  const count = $derived(level.starts.length)
  const verdict = $derived(workspace.verdict?.trace ? workspace.verdict : undefined)

  const PICTURES = 5
  const many = $derived(count > PICTURES)
  /** All of a few, or some of many. */
  const pictured = $derived(
    Array.from({ length: Math.min(count, PICTURES) }, (_, index) =>
      many ? Math.floor((index * count) / (PICTURES + 0.3)) : index,
    ),
  )

  const heading = $derived.by(() => {
    if (!verdict) return `${count} different ${words.attempt}s: ${words.win} in all`
    const played = verdict.results.length
    if (played < count) return `Stopped in ${words.attempt} ${played} of ${count}`
    return `${words.won} in ${verdict.won} of ${count} ${words.attempt}s`
  })

  function nextMiss() {
    const { results = [] } = verdict ?? {}
    const later = results.indexOf(false, attempt + 1)
    void workspace.watch(later < 0 ? results.indexOf(false) : later)
  }
</script>

{#snippet turn(label: string, sign: string, by: number)}
  <button
    class="button quiet small"
    aria-label="{label} {words.attempt}"
    onclick={() => workspace.watch((attempt + by + count) % count)}
  >
    {sign}
  </button>
{/snippet}

<section class="panel" aria-label="Every {words.attempt}">
  <div class="head">
    <h2 class="label">{heading}</h2>
    {#if many}
      {#if verdict && !verdict.passed}
        <button class="button quiet small" onclick={nextMiss}>Next miss</button>
      {/if}
      {@render turn('Previous', '‹', -1)}
      <span class="soft" data-testid="attempt">{attempt + 1}</span>
      {@render turn('Next', '›', 1)}
    {/if}
  </div>
  <div class="body">
    {#if many && verdict}
      <ResultGrid
        results={verdict.results}
        {count}
        chosen={attempt}
        onpick={(index) => workspace.watch(index)}
      />
    {/if}
    <!-- Kept while hidden, since drawing them afresh would hold up each run and the edit after it. -->
    <div class={['pictures', { gone: many && verdict }]}>
      {#each pictured as index (index)}
        {const won = $derived(verdict?.results[index])}
        {const result = $derived(won ? `: ${words.won}` : ': Missed')}
        <button
          class="picture"
          aria-pressed={index === attempt}
          onclick={() => workspace.watch(index)}
        >
          <span class="unseen">{words.attempt} {index + 1}{won === undefined ? '' : result}</span>
          <span class="thumbnail" aria-hidden="true">
            {#if ui.Thumbnail}<ui.Thumbnail view={level.starts[index]} />{/if}
            {#if won !== undefined}<b class={{ won }}>{won ? '✓' : '✕'}</b>{/if}
          </span>
        </button>
      {/each}
    </div>
  </div>
</section>

<style>
  section {
    padding: var(--space-1) var(--space-3) var(--space-3);
  }

  .head {
    display: flex;
    align-items: center;
    min-height: 2rem;
    font-size: min(var(--size-small), var(--control-size));
  }

  h2 {
    flex: 1;
  }

  .body {
    display: flex;
    gap: var(--space-2);
    height: min(10vh, 5.5rem);
  }

  .pictures {
    display: contents;

    &.gone {
      display: none;
    }
  }

  .picture {
    position: relative;
    flex: 0 1 11rem;
    min-width: 0;
    border-radius: var(--radius-small);

    &[aria-pressed='true'] {
      box-shadow:
        0 0 0 2px var(--panel),
        0 0 0 4px var(--text);
    }
  }

  .thumbnail {
    border-radius: inherit;
  }

  b {
    position: absolute;
    top: -0.35rem;
    right: -0.35rem;
    display: grid;
    place-content: center;
    width: 1.5rem;
    height: 1.5rem;
    border: 2px solid var(--panel);
    border-radius: 50%;
    background: var(--red);
    color: var(--panel);
    font-size: var(--size-label);

    &.won {
      background: var(--green);
    }
  }

  @container page (width < 63rem) or (height < 39rem) {
    .head {
      min-height: 1.25rem;
      margin-bottom: var(--space-1);
    }

    .head .button {
      font-size: inherit;
    }

    h2 {
      letter-spacing: 0;
      text-transform: none;
    }

    b {
      top: 0;
      right: 0;
      width: 1rem;
      height: 1rem;
      font-size: 0.6rem;
    }
  }

  @container page (width < 44rem) or (height < 28rem) {
    .body {
      height: 8vh;
    }
  }
</style>
