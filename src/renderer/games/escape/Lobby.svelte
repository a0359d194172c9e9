<script lang="ts">
  import type { Progress } from '../../../games/escape/stars'
  import {
    CLASSIC_LEVEL,
    DAILY_LEVEL,
    ENDLESS_LEVELS,
    recordKey,
  } from '../../../games/escape/words'
  import type { Pack } from '../../../shared/packs'
  import { client } from '../../bridge/client.svelte'
  import type { LobbyProps } from '../../ui/game-ui'
  import StarRow from '../../ui/StarRow.svelte'
  import Campaign from './Campaign.svelte'

  const { summary, start, resume, openFile }: LobbyProps = $props()
  const { records } = $derived(summary.progress as Progress)
  const game = $derived(summary.id)
  let packs = $state.raw<readonly Pack[]>([])
  $effect(() => {
    void client.call('packs', { game }).then((reply) => reply.ok && (packs = reply.value))
  })
  const { unfinished } = $derived(summary)
  /** At first it is the one that holds the room in progress. */
  let chosen = $state.raw<Pack>()
  const pack = $derived(
    chosen ??
      packs.find(({ levels }) => levels.some(({ id }) => id === unfinished?.level)) ??
      packs[0],
  )

  // Swedish writes a date as 2026-12-25.
  const readDate = () => new Date().toLocaleDateString('sv')
  let today = $state(readDate())
  // A timer that is set for midnight would be late after the computer has slept.
  $effect(() => {
    const timer = setInterval(() => (today = readDate()), 1000)
    return () => clearInterval(timer)
  })

  let seed = $state('')

  const inProgress = (level: string, seed?: string) =>
    unfinished?.level === level && (seed === undefined || seed === unfinished.seed)

  function enter(level: string, seed?: string) {
    if (inProgress(level, seed)) resume()
    else start(level, seed)
  }

  /** Enter in the field presses the form's first button, as in any form. */
  function enterEndless(event: SubmitEvent) {
    event.preventDefault()
    if (!(event.submitter instanceof HTMLButtonElement)) return
    if (seed.trim()) enter(event.submitter.value, seed.trim())
    else start(event.submitter.value)
  }
</script>

<main>
  <div class="campaign">
    {#if pack}
      {#key pack}<Campaign {pack} {records} unfinished={unfinished?.level} onenter={enter} />{/key}
    {/if}
  </div>
  <div class="side">
    <section class="panel">
      <h2 class="title">
        Daily <StarRow count={records[recordKey(DAILY_LEVEL, today)]?.stars.length ?? 0} />
      </h2>
      <p class="soft">One room for {today}, the same for everyone.</p>
      <button class="button" onclick={() => enter(DAILY_LEVEL, today)}>
        {inProgress(DAILY_LEVEL, today) ? 'Continue' : 'Play'} today’s room
      </button>
    </section>
    <form class="panel" onsubmit={enterEndless}>
      <h2 class="title">Endless</h2>
      <p class="soft">A new room each time. Medium and Hard need a plan.</p>
      <input
        type="text"
        aria-label="Seed for an endless room"
        placeholder="Seed (optional)"
        bind:value={seed}
        spellcheck="false"
      />
      <div class="levels">
        {#each ENDLESS_LEVELS as { id, name } (id)}
          <button class="button small" value={id}>
            {name}
          </button>
        {/each}
      </div>
    </form>
    <section class="panel">
      <h2 class="title">Classic</h2>
      <p class="soft">A monster, a bug and your own settings.</p>
      <button class="button" onclick={() => enter(CLASSIC_LEVEL)}>
        {inProgress(CLASSIC_LEVEL) ? 'Continue' : 'Play'} the classic room
      </button>
    </section>
    <div class="more">
      {#if packs.length > 1}
        <select aria-label="Pack" bind:value={() => pack, (one) => (chosen = one)}>
          {#each packs as each (each)}<option value={each}>{each.title}</option>{/each}
        </select>
      {/if}
      <button class="button quiet" onclick={openFile}>Open a room file…</button>
    </div>
  </div>
</main>

<style>
  main {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 16.5rem;
    gap: var(--space-5);
    min-height: 0;
    padding: var(--space-4) var(--space-5);
  }

  .campaign,
  section,
  form,
  .more,
  .side {
    display: grid;
    gap: var(--space-2);
  }

  .campaign {
    grid-auto-rows: minmax(0, 1fr);
    grid-template-columns: minmax(0, 1fr);
  }

  .side {
    grid-template-rows: auto auto auto min-content;
  }

  .more {
    grid-template-columns: minmax(0, 1fr);
  }

  .side .panel {
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
  }

  .title,
  .levels {
    display: flex;
    justify-content: space-between;
    gap: var(--space-1);
  }

  .levels {
    flex-wrap: wrap;
  }

  .levels button {
    flex: 1 0 auto;
  }

  p {
    font-size: var(--size-small);
    line-height: 1.25;
  }

  @container page (width < 54rem) or (height < 39rem) {
    main {
      grid-template-columns: minmax(0, 1fr) 12rem;
      gap: var(--space-3);
      padding-block: var(--space-3);
    }

    .side {
      padding: var(--space-1);
      overflow-y: auto;
      scroll-padding-block: 2rem;
    }

    .side {
      font-size: var(--size-small);
    }

    .side .panel {
      padding: var(--space-2) var(--space-3);
    }

    .side .button {
      padding: var(--space-1) var(--space-2);
    }
  }

  @container page (width < 46rem) {
    .side p {
      font-size: var(--size-label);
    }
  }
</style>
