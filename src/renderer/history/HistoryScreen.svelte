<script lang="ts" module>
  import { client } from '../bridge/client.svelte'

  /** Kept while a replay is watched, so that the list comes back as it was. */
  let shown = $state.raw<{ game?: string; from: number }>({ from: 0 })
  const watched: { run?: string } = {}
  client.onSwitch(() => (shown = { from: 0 }))
</script>

<script lang="ts">
  import type { HistoryPage, PastRun, Totals } from '../../shared/history-calls'
  import { saveReply } from '../bridge/files'
  import TopBar from '../common/TopBar.svelte'
  import { APP } from '../input/controls'
  import { onControl } from '../input/live-controls'
  import { gameUis } from '../registry'
  import BackButton from '../shell/BackButton.svelte'
  import { dialogs } from '../shell/dialogs.svelte'
  import { route } from '../shell/route.svelte'
  import GameTotals from './GameTotals.svelte'
  import RunTable from './RunTable.svelte'

  const PAGE_RUNS = 25

  let page = $state.raw<HistoryPage>()
  let complaint = $state<string>()
  /** Back from a replay, its row gets the focus. */
  const resumed = watched.run
  delete watched.run

  $effect(() => {
    const input = { profile: client.profile, ...shown, count: PAGE_RUNS }
    return client.watchGames(async () => {
      const reply = await client.call('history', input)
      if (reply.ok) page = reply.value
    })
  })

  function addUp(all: readonly Totals[]): Totals {
    const sum = (key: keyof Totals) => all.reduce((total, one) => total + one[key], 0)
    return {
      runs: sum('runs'),
      turns: sum('turns'),
      playing: sum('playing'),
      won: sum('won'),
      helped: sum('helped'),
      lost: sum('lost'),
      quit: sum('quit'),
    }
  }

  async function watch({ id }: PastRun) {
    watched.run = id
    const reply = await client.call('watchRun', { profile: client.profile, run: id })
    if (reply.ok) route.replay = reply.value
    else complaint = reply.error.message
  }

  async function exportRun({ id }: PastRun) {
    complaint = saveReply(await client.call('exportRun', { profile: client.profile, run: id }))
  }

  onControl(APP.back, () => route.show())

  const turnTo = (from: number) => (shown = { ...shown, from })
</script>

<TopBar>
  <BackButton />
  <h1 class="title">History</h1>
  {#snippet end()}
    <button class="button quiet" onclick={() => (dialogs.open = { kind: 'open-file' })}>
      Open a replay…
    </button>
  {/snippet}
</TopBar>

{#if page}
  {const { runs, count, totals } = $derived(page)}
  <main class="listing">
    <div class="totals" role="group" aria-label="Totals">
      {#each [undefined, ...gameUis] as ui (ui)}
        <GameTotals
          title={ui?.title ?? 'All games'}
          totals={(ui && totals[ui.id]) ?? addUp(Object.values(totals))}
          chosen={shown.game === ui?.id}
          focused={!ui && !resumed}
          onclick={() => (shown = { game: ui?.id, from: 0 })}
        />
      {/each}
    </div>
    {#if complaint}<p class="complaint" role="alert">{complaint}</p>{/if}
    {#if count === 0}
      <p class="panel soft empty">
        Nothing here yet. Every game that you play is kept, to watch again or to send to a friend.
      </p>
    {:else}
      {#key shown}<RunTable {runs} focused={resumed} onwatch={watch} onexport={exportRun} />{/key}
    {/if}
    {#if count > PAGE_RUNS}
      {const { from } = $derived(shown)}
      {const last = $derived(Math.floor((count - 1) / PAGE_RUNS) * PAGE_RUNS)}
      <nav class="actions" aria-label="Pages">
        {#snippet turn(label: string, to: number)}
          <button class="button small" disabled={to === from} onclick={() => turnTo(to)}>
            {label}
          </button>
        {/snippet}
        {@render turn('Newest', 0)}
        {@render turn('Newer', Math.max(0, from - PAGE_RUNS))}
        <p class="soft" role="status">
          {(from + 1).toLocaleString()} to {(from + runs.length).toLocaleString()} of {count.toLocaleString()}
        </p>
        {@render turn('Older', Math.min(last, from + PAGE_RUNS))}
        {@render turn('Oldest', last)}
      </nav>
    {/if}
  </main>
{/if}

<style>
  .totals {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-3);
  }

  .empty {
    display: grid;
    flex: 1;
    place-content: center;
  }

  nav {
    align-items: center;
    justify-content: center;
  }

  nav p {
    min-width: 12rem;
    font-size: var(--size-small);
    text-align: center;
  }
</style>
