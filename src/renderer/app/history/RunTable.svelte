<script lang="ts">
  import type { PastRun } from '../../../shared/history-calls'
  import { takeFocus } from '../../ui/focus'
  import { gameUis } from '../registry'
  import Result from './Result.svelte'
  import { describeTime } from '../../ui/describe-time'

  interface Props {
    runs: readonly PastRun[]
    focused: string | undefined
    oncarryon: (run: PastRun) => void
    onwatch: (run: PastRun) => void
    onexport: (run: PastRun) => void
  }
  const { runs, focused, oncarryon, onwatch, onexport }: Props = $props()
</script>

<div class="panel data-table">
  <table>
    <thead>
      <tr class="label">
        <th>When</th><th>Game</th><th>Result</th><th>Turns</th><th>Seed</th>
        <th><span class="unseen">Actions</span></th>
      </tr>
    </thead>
    <tbody>
      {#each runs as run (run.id)}
        {const ui = $derived(gameUis.find(({ id }) => id === run.game))}
        {const title = $derived(run.title ?? (run.isSequel ? ui?.sequelName : 'From a file'))}
        {const notes = $derived([ui?.describeFacts(run.facts), run.unranked && 'with help'])}
        <tr>
          <td class="soft when">{describeTime(run.started)}</td>
          <td>
            {ui?.title}
            <span class="soft">
              · {title}{run.settingsName && `, ${run.settingsName} settings`}
            </span>
          </td>
          <td>
            <Result status={run.status} />
            <span class="soft">{notes.filter(Boolean).join(', ')}</span>
          </td>
          <td class="turns">{run.turns.toLocaleString()}</td>
          <td><bdi class="selectable seed">{run.seedless ? '' : run.seed}</bdi></td>
          <td class="buttons">
            {#if run.canCarryOn}<button class="button small" onclick={() => oncarryon(run)}>
                Carry on
              </button>{/if}
            <button
              class="button small"
              onclick={() => onwatch(run)}
              {@attach run.id === focused && takeFocus}
            >
              Watch
            </button>
            <button class="button small quiet" onclick={() => onexport(run)}>Export…</button>
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  table {
    font-size: var(--size-small);
    font-variant-numeric: tabular-nums;
  }

  .when {
    white-space: nowrap;
  }

  .seed {
    display: block;
    max-width: 10rem;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .data-table .buttons {
    text-align: end;
    white-space: nowrap;
  }

  /* Columns would not fit, so each game's cells follow one another like words. */
  @container page (width < 54rem) {
    thead {
      display: none;
    }

    tbody tr {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      padding-block: var(--space-1);
      border-bottom: 1px solid var(--line);
    }

    .data-table td {
      border: 0;
    }

    .turns::before {
      content: 'Turn ';
    }

    .buttons {
      margin-left: auto;
    }
  }
</style>
