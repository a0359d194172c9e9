<script lang="ts">
  import { client } from '../bridge/client.svelte'
  import { Play } from '../bridge/play.svelte'
  import type { Frame, GameUi } from '../ui/game-ui'
  import Narrator from '../ui/Narrator.svelte'
  import TopBar from '../ui/TopBar.svelte'
  import { APP, GAME } from '../ui/input/controls'
  import { onControl } from '../ui/input/live-controls'
  import { courseUis } from './registry'
  import { playEffects } from '../ui/sound/play.svelte'
  import BackButton from '../ui/BackButton.svelte'
  import { dialogs } from '../ui/dialogs.svelte'
  import QuitDialog from './QuitDialog.svelte'
  import { route } from '../ui/route.svelte'
  import SettingsButton from '../ui/SettingsButton.svelte'

  const { ui }: { ui: GameUi } = $props()
  const play = $derived(new Play(ui.id))
  const run = $derived(play.run)
  const playing = $derived(run?.status === 'playing')
  const course = $derived(courseUis.find(({ id }) => id === ui.id))
  /** The run for which the offer to restart was turned down. */
  let declined = $state<string>()

  const frame: Frame = {
    newGame: () => (dialogs.open = { kind: 'new-game', game: ui }),
    quit: () => (playing ? (dialogs.open = { kind: 'quit' }) : route.goBack()),
    home: () => route.show(),
    lobby: () => route.show(ui, true),
  }

  $effect(() => client.watchGames(() => play.refresh()))
  $effect(() => {
    if (run === null || run?.status === 'quit') route.goBack()
  })

  $effect(() => {
    const { events } = play
    if (events.length > 0) playEffects(() => events.flatMap(ui.sounds))
  })

  onControl(APP.back, frame.quit)
  onControl(GAME.quit, frame.quit, { when: () => playing })
  onControl(GAME.newGame, frame.newGame)

  async function showCode() {
    const level = await client.call('levelOfRun', { profile: client.profile, game: ui.id })
    if (course && level.ok) route.showCourse(course, level.value ?? undefined)
  }

  /** A clicked button must not keep the focus, or the next Space would press it again. */
  function onmousedown(event: MouseEvent) {
    if (event.target instanceof Element && event.target.closest('button:not(dialog *)'))
      event.preventDefault()
  }
</script>

<svelte:window {onmousedown} />

<TopBar>
  <div class="where">
    <BackButton />
    <h1 class="title cut">{ui.title}</h1>
    {#if ui.lobby}<button class="button quiet" onclick={frame.lobby}>{ui.lobby.name}</button>{/if}
    {#if run}<p class="soft cut place">{ui.place(run.view)}</p>
      <p class="soft">Turn <strong data-testid="turn">{run.shownTurn}</strong></p>
    {/if}
  </div>
  {#snippet end()}
    {#if run?.seedMatters}
      <p class="soft cut seed">Seed <bdi class="selectable" data-testid="seed">{run.seed}</bdi></p>
    {/if}
    {#if course}<button class="button quiet" onclick={showCode}> Code </button>{/if}
    <button class="button quiet" onclick={frame.newGame}>New game</button>
    {#if playing}<button class="button quiet" onclick={frame.quit}>Quit</button>{/if}
    <button class="button quiet" onclick={() => (dialogs.open = { kind: 'help', game: ui })}>
      Help
    </button>
    <SettingsButton />
  {/snippet}
</TopBar>

{#if playing && run?.outdated && declined !== run.id}
  <aside aria-label="New settings" data-once>
    <p>Your new settings apply from the next game.</p>
    <button
      class="button small primary"
      onclick={() => play.start(undefined, run.level ?? undefined)}
    >
      Restart now
    </button>
    <button class="button small" onclick={() => (declined = run.id)}>Finish this game first</button>
  </aside>
{/if}

<Narrator
  {ui}
  now={run ? { view: run.view, events: play.events, number: run.shownTurn } : undefined}
/>

{#if run}
  {#key run.id}<ui.Screen {play} {run} {frame} />{/key}
{/if}

{#if dialogs.open?.kind === 'quit'}<QuitDialog {play} />{/if}

<style>
  strong {
    color: var(--text);
    font-variant-numeric: tabular-nums;
  }

  .where {
    display: flex;
    flex: 1;
    align-items: center;
    gap: var(--space-3);
    min-width: 0;
  }

  .where :global(.button) {
    flex: none;
    white-space: nowrap;
  }

  .place {
    flex: 1 1 auto;
  }

  :global(header) .seed {
    max-width: min(12rem, 14vw);
    margin-right: var(--space-2);
    padding-inline: var(--space-1) var(--space-3);
    border-right: 1px solid var(--line);
  }

  aside {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-3);
    padding: var(--space-2);
    background: var(--panel);
  }

  aside .button {
    white-space: nowrap;
  }

  /* The place says enough, and the name is kept for screen readers. */
  @container page (width < 72rem) {
    h1 {
      position: absolute;
      width: 1px;
      clip-path: inset(50%);
    }
  }

  @container page (width < 46rem) or (height < 29rem) {
    aside {
      font-size: var(--size-label);
      line-height: 1.1;
    }
  }
</style>
