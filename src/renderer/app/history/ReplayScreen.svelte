<script lang="ts">
  import { untrack } from 'svelte'
  import { counted } from '../../../base/words'
  import type { Replay } from '../../../shared/history-calls'
  import { takeFocus } from '../../ui/focus'
  import Log from '../../ui/Log.svelte'
  import Narrator from '../../ui/Narrator.svelte'
  import TopBar from '../../ui/TopBar.svelte'
  import Transport from '../../ui/Transport.svelte'
  import { APP } from '../../ui/input/controls'
  import { onControl } from '../../ui/input/live-controls'
  import { gameUis } from '../registry'
  import BackButton from '../../ui/BackButton.svelte'
  import { route } from '../../ui/route.svelte'
  import { soundTimeline } from '../../ui/sound/play.svelte'
  import { ReplayBuffer } from './replay-buffer.svelte'
  import Result from './Result.svelte'
  import { describeTime } from '../../ui/describe-time'

  const { replay }: { replay: Replay } = $props()
  const ui = untrack(() => gameUis.find(({ id }) => id === replay.game))
  const buffer = untrack(() => new ReplayBuffer(replay, ui?.replay.turnMs ?? 0))
  const { timeline } = buffer
  const now = $derived(buffer.moments.at(-1))

  soundTimeline(
    () => timeline,
    (turn) => (ui && now?.number === turn ? now.events.flatMap(ui.sounds) : []),
  )

  const close = () => (route.replay = undefined)
  onControl(APP.back, close)
</script>

<TopBar>
  <BackButton to={route.page === 'history' ? 'History' : 'Close the replay'} onclick={close} />
  <h1 class="title">{ui?.title}</h1>
  {#if now}<p class="soft">{ui?.place(now.view)}</p>{/if}
  {#snippet end()}<p class="label">Replay</p>{/snippet}
</TopBar>

{#if ui}
  <Narrator {ui} {now} />
  <main class="columns">
    <div
      class="stage night"
      role="img"
      aria-label={now ? ui.describeStep(now.view, now.events) : 'Loading'}
    >
      {#if now}<ui.replay.Stage steps={buffer.moments} moveMs={timeline.moveMs} />{/if}
    </div>
    <aside aria-label="About this game">
      <dl class="panel">
        <dt class="label">Result</dt>
        <dd>
          <Result status={replay.status} />
          <span class="soft">
            {counted(replay.turns, 'turn')}{replay.aided ? ', with help' : ''}
          </span>
        </dd>
        <dt class="label">Played</dt>
        <dd>{describeTime(replay.started)}</dd>
        {#if !replay.seedless}<dt class="label">Seed</dt>
          <dd><bdi class="selectable">{replay.seed}</bdi></dd>{/if}
      </dl>
      {#if buffer.complaint}<p class="complaint" role="alert">{buffer.complaint}</p>{/if}
      <Log
        turns={buffer.moments.filter(({ events }) => events.length > 0)}
        describe={(event) => ui.replay.describeEvent(event)}
      />
    </aside>
    <div class="controls">
      <button
        class="button primary"
        onclick={() => (timeline.playing ? timeline.pause() : timeline.play())}
        {@attach takeFocus}
      >
        <span aria-hidden="true">{timeline.playing ? '❚❚' : '▶'}</span>
        {timeline.playing ? 'Pause' : 'Play'}
      </button>
      <Transport {timeline} label="Replay" unit="Turn" />
    </div>
  </main>
{/if}

<style>
  main {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr) 19rem;
    gap: var(--space-3) var(--space-4);
    min-height: 0;
    padding: var(--space-4);
  }

  .stage {
    position: relative;
    overflow: hidden;
    border-radius: var(--radius);
  }

  aside {
    display: flex;
    flex-direction: column;
    gap: var(--space-3);
    min-height: 0;
  }

  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: baseline;
    gap: var(--space-1) var(--space-3);
    padding: var(--space-3) var(--space-4);
    font-size: var(--size-small);
  }

  dd {
    max-height: 4lh;
    overflow: hidden;
  }

  .controls {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: 7rem minmax(0, 1fr);
    gap: var(--space-3);
  }

  @container page (width < 54rem) {
    aside {
      order: 1;
    }

    .controls {
      --stacked-height: 0;
    }
  }

  @container page (aspect-ratio < 0.9) {
    main.columns {
      grid-template: minmax(0, 1fr) auto 16rem / minmax(0, 1fr) !important;

      > aside {
        grid-area: 3 / 1;
      }
    }
  }
</style>
