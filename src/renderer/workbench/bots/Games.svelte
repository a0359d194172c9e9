<script lang="ts">
  import { describeBatch, USUAL_GAMES } from '../../../shared/bots'
  import type { Workspace } from '../workspace.svelte'
  import BatchDialog from './BatchDialog.svelte'
  import type { Series } from './series.svelte'
  import SightDialog from './SightDialog.svelte'

  interface Props {
    workspace: Workspace
    series: Series
    /** The view of the step on the stage. */
    view: unknown
  }
  const { workspace, series, view }: Props = $props()
  const { batch, nextLost } = $derived(series)

  let open = $state<'batch' | 'sight'>()

  async function playGames() {
    open = 'batch'
    if (!(await series.play()) && !series.progress) open = undefined
  }

  function close() {
    series.stop()
    open = undefined
  }

  function showSight() {
    workspace.playback.pause()
    open = 'sight'
  }

  const setSeed = (seed: string) => series.choose({ ...series.first, seed })
  const newSeed = () => setSeed(`${Math.floor(1000 + Math.random() * 9000)}`)
</script>

<section class="panel" aria-label="Games">
  <div>
    <label>
      Seed
      <input
        type="text"
        spellcheck="false"
        value={series.first.seed}
        oninput={({ currentTarget }) => setSeed(currentTarget.value)}
      />
    </label>
    <button class="button quiet small" onclick={newSeed}>New seed</button>
    <button class="button quiet small sight" aria-label="What look() sees" onclick={showSight}>
      <span class="wordy">What</span> look() <span class="wordy">sees</span>
    </button>
    <button class="button primary small" onclick={playGames}>
      Play {USUAL_GAMES.toLocaleString('en')} games
    </button>
  </div>
  {#if batch}
    <div>
      <p data-testid="game">
        <strong>Game {series.game}</strong><span>
          , seed <code class="selectable">{series.choice.seed}</code>
        </span>
      </p>
      {#if nextLost}
        <button
          class="button quiet small"
          aria-label="Next lost game"
          onclick={() => series.watch(nextLost)}
        >
          Next lost <span class="wordy">game</span>
        </button>
      {/if}
      <button class="button small" onclick={() => (open = 'batch')}>
        {series.outdated ? 'Before your change' : 'Results'}: {describeBatch(batch).score}
      </button>
    </div>
  {/if}
</section>

{#if open === 'batch'}
  <BatchDialog {workspace} {series} onclose={close} />
{:else if open === 'sight'}
  <SightDialog text={workspace.text} sight={workspace.ui.bots?.sightOf(view)} onclose={close} />
{/if}

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    padding: var(--space-2) var(--space-3);
    font-size: min(var(--size-small), var(--control-size));
  }

  div,
  label {
    display: flex;
    align-items: center;
    gap: var(--space-1) var(--space-2);
  }

  div {
    flex-wrap: wrap;
    column-gap: var(--space-1);
  }

  section .quiet {
    gap: 0.25em;
    padding-inline: var(--space-2);
  }

  input {
    width: 4.5em;
  }

  .sight {
    margin-left: auto;
  }

  p {
    flex: 1 0 3.5em;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  @container page (width < 63rem) or (height < 39rem) {
    section .button {
      font-size: inherit;
    }
  }

  @container page (width < 44rem) or (height < 28rem) {
    .wordy {
      display: none;
    }

    .primary {
      flex: 1;
    }
  }
</style>
