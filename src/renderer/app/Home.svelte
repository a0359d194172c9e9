<script lang="ts">
  import { onMount } from 'svelte'
  import type { CourseSummary } from '../../shared/programs'
  import { client } from '../bridge/client.svelte'
  import { Summaries } from '../bridge/summaries.svelte'
  import ExportButton from '../ui/ExportButton.svelte'
  import { takeFocus } from '../ui/focus'
  import KeyHints from '../ui/KeyHints.svelte'
  import Logo from '../ui/Logo.svelte'
  import TopBar from '../ui/TopBar.svelte'
  import { APP } from '../ui/input/controls'
  import { device } from '../ui/input/device.svelte'
  import { hint } from '../ui/input/hints'
  import { courseUis, gameUis } from './registry'
  import CourseCard from './CourseCard.svelte'
  import { dialogs } from '../ui/dialogs.svelte'
  import GameCard from './GameCard.svelte'
  import PackShelf from './packs/PackShelf.svelte'
  import { route } from '../ui/route.svelte'
  import SettingsButton from '../ui/SettingsButton.svelte'

  const summaries = new Summaries()
  let courses = $state.raw<CourseSummary[]>([])

  onMount(async () => {
    const reply = await client.call('courses', { profile: client.profile })
    if (reply.ok) courses = reply.value
  })

  const { left } = route
  /** Enter goes back to what was left, or continues the first unfinished game, or plays the first. */
  const leading = $derived(
    (left.pack && 'pack') ??
      left.page ??
      (left.game ?? left.course)?.id ??
      (summaries.all.find(({ unfinished }) => unfinished) ?? summaries.all[0])?.id,
  )
  const shared = $derived(client.players.filter(({ deleted }) => !deleted).length > 1)
  const hints = $derived(
    device.isPad
      ? [hint(APP.listKeys, 'all controls')]
      : [
          hint(APP.listKeys, 'all keys'),
          hint(APP.mute, client.preferences.muted ? 'unmute' : 'mute'),
        ],
  )
</script>

<TopBar focusPlayer={shared && leading === 'players'}>
  <Logo />
  <h1 class="title">Turnstone</h1>
  <p class="soft cut">
    {client.saving === 'unsaved' ? '' : 'Every turn is saved.'} No account, no network.
  </p>
  {#snippet end()}
    <button
      class="button quiet"
      onclick={() => route.showPage('history')}
      {@attach leading === 'history' && takeFocus}
    >
      History
    </button>
    <button
      class="button quiet"
      onclick={() => route.showPage('editor')}
      {@attach leading === 'editor' && takeFocus}
    >
      Level editor
    </button>
    <!-- Someone who is alone here may not guess that their name leads to the others. -->
    {#if !shared}
      <button
        class="button quiet"
        onclick={() => route.showPage('players')}
        {@attach leading === 'players' && takeFocus}
      >
        Players
      </button>
    {/if}
    <button
      class="button quiet"
      onclick={() => route.showPage('class')}
      {@attach leading === 'class' && takeFocus}
    >
      The class
    </button>
    <button class="button quiet" onclick={() => (dialogs.open = { kind: 'about' })}>About</button>
    <SettingsButton />
  {/snippet}
</TopBar>

<main>
  {#each gameUis as ui (ui.id)}
    {const summary = $derived(summaries.of(ui.id))}
    {#if summary}<GameCard {ui} {summary} leading={ui.id === leading} />{/if}
  {/each}
  {#each courseUis.filter((course) => !gameUis.some(({ id }) => id === course.id)) as ui (ui.id)}
    {const summary = $derived(courses.find(({ id }) => id === ui.id))}
    {#if summary}<CourseCard {ui} {summary} leading={ui.id === leading} />{/if}
  {/each}
</main>
<PackShelf leading={left.pack} />
<footer>
  {#if client.mayBeCleared && client.saving === 'saved'}
    <aside class="soft small" aria-label="Your saves">
      This browser may clear your work to make room. Keep a copy:
      <ExportButton />
    </aside>
  {/if}
  <KeyHints {hints} />
</footer>

<style>
  p {
    flex: 1 1 0;
  }

  main {
    display: grid;
    flex: 1;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    grid-template-rows: minmax(0, 1fr) auto minmax(0, max-content) auto;
    gap: var(--space-2) var(--space-5);
    min-height: 0;
    padding: var(--space-5) var(--space-5) var(--space-2);
  }

  footer,
  aside {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: var(--space-1) var(--space-3);
  }

  footer {
    column-gap: var(--space-5);
    padding: 0 var(--space-3) var(--space-3);
  }

  @container page (width < 54rem) or (height < 39rem) {
    main {
      column-gap: var(--space-3);
      padding-top: var(--space-3);
    }

    footer {
      padding-bottom: var(--space-1);
    }
  }

  @container page (width < 46rem) or (height < 29rem) {
    p {
      display: none;
    }
  }

  @container page (aspect-ratio < 0.9) {
    main {
      grid-auto-flow: row;
      grid-auto-rows: minmax(min-content, 1fr);
      grid-template-rows: none;
      row-gap: var(--space-3);
    }
  }
</style>
