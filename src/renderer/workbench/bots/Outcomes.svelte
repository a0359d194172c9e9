<script lang="ts">
  import { WON, type Batch } from '../../../shared/bots'
  import ResultGrid from '../ResultGrid.svelte'

  interface Props {
    batch: Batch
    /** Games are counted from 1. */
    chosen: number
    onwatch: (game: number) => void
  }
  const { batch, chosen, onwatch }: Props = $props()
  const { outcomes, results, games } = $derived(batch)

  const rows = $derived(
    outcomes
      .map((outcome, index) => ({
        ...outcome,
        won: outcome.kind === WON.kind,
        first: results.indexOf(index) + 1,
      }))
      .sort((a, b) => Number(b.won) - Number(a.won) || b.count - a.count),
  )
</script>

<table aria-label="How the games ended">
  <tbody>
    {#each rows as { title, count, won, first } (first)}
      <tr>
        <th scope="row">{title}</th>
        <td class="bar">
          <div>
            <i class={{ won }} style:width="{(88 * count) / results.length}%"></i>
            {count.toLocaleString('en')}
          </div>
        </td>
        <td>
          <button
            class="button small"
            aria-label="Watch one: {title}"
            onclick={() => onwatch(first)}
          >
            Watch one
          </button>
        </td>
      </tr>
    {/each}
  </tbody>
</table>
<figure>
  <ResultGrid
    results={results.map((index) => outcomes[index]?.kind === WON.kind)}
    count={games}
    rows={14}
    chosen={chosen - 1}
    onpick={(index: number) => index < results.length && onwatch(index + 1)}
  />
  <figcaption class="soft">Each mark is a game. Click one to watch it.</figcaption>
</figure>

<style>
  table {
    border-spacing: 0 0.125rem;
    font-size: var(--size-small);
  }

  th {
    padding-right: var(--space-3);
    text-align: left;
    white-space: nowrap;
  }

  .bar {
    width: 100%;
  }

  .bar div {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding-right: var(--space-2);
  }

  i {
    min-width: 2px;
    height: 1.25rem;
    border-radius: 0.25rem;
    background: var(--red);
    forced-color-adjust: none;

    &.won {
      background: var(--green);
    }
  }

  figure {
    display: grid;
    gap: var(--space-1);
    margin: 0;
    font-size: var(--size-small);
  }
</style>
