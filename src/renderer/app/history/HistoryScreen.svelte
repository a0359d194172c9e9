<script lang="ts" module>
  interface Shown {
    readonly game?: string
    readonly from: number
  }

  /** The list as it was when a replay was opened from it, so that it comes back the same. */
  let watched: { readonly run: string; readonly shown: Shown; readonly visit: object } | undefined
</script>

<script lang="ts">
  import type { HistoryPage, PastRun, Totals } from '../../../shared/history-calls'
  import { client } from '../../bridge/client.svelte'
  import { saveExport } from '../../bridge/exports'
  import TopBar from '../../ui/TopBar.svelte'
  import { APP } from '../../ui/input/controls'
  import { onControl } from '../../ui/input/live-controls'
  import { gameUis } from '../registry'
  import BackButton from '../../ui/BackButton.svelte'
  import { carryOn } from '../start-game'
  import { dialogs } from '../../ui/dialogs.svelte'
  import { route } from '../../ui/route.svelte'
  import GameTotals from './GameTotals.svelte'
  import RunTable from './RunTable.svelte'

  const PAGE_RUNS = 25

  let page = $state.raw<HistoryPage>()
  let complaint = $state<string>()
  // Every move to another screen changes `route.left`, and a replay does not.
  const left = watched?.visit === route.left ? watched : undefined
  const resumed = left?.run
  let shown = $state.raw<Shown>(left?.shown ?? { from: 0 })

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
      sequels: sum('sequels'),
      sequelsWon: sum('sequelsWon'),
    }
  }

  async function watch({ id }: PastRun) {
    const reply = await client.call('watchRun', { profile: client.profile, run: id })
    if (reply.ok) {
      watched = { run: id, shown, visit: route.left }
      route.replay = reply.value
    } else {
      complaint = reply.error.message
    }
  }

  async function exportRun({ id }: PastRun) {
    complaint = saveExport(await client.call('exportRun', { profile: client.profile, run: id }))
  }

  async function goBackTo({ game, id }: PastRun) {
    complaint = await carryOn(game, id)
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
          sequelName={ui?.sequelName}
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
      {#key shown}<RunTable
          {runs}
          focused={resumed}
          oncarryon={goBackTo}
          onwatch={watch}
          onexport={exportRun}
        />{/key}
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
