<script lang="ts">
  import Laurels from '~icons/game-icons/laurel-crown'
  import Skull from '~icons/game-icons/skull-crack'
  import type { Action, Event, View } from '../../../games/escape/rules'
  import { describeEnd, describeStar } from '../../../games/escape/words'
  import { counted } from '../../../base/words'
  import { Arrival } from '../../ui/arrival'
  import type { ScreenProps } from '../../ui/game-ui'
  import Star from '../../ui/Star.svelte'
  import { GAME } from '../../ui/input/controls'
  import Key from '../../ui/input/Key.svelte'
  import { CONTROLS } from './controls'
  import Ending from './Ending.svelte'
  import ReviewDialog from './ReviewDialog.svelte'

  const { play, run, frame }: ScreenProps<View, Event, Action> = $props()
  const { view } = $derived(run)
  const won = $derived(run.status === 'won')
  const titleId = $props.id()

  let reviewing = $state(false)
  let ending = $state<string>()

  const isClassic = $derived(run.levelKind.kind === 'settings')
  const unranked = $derived(run.aided && view.hasChance)

  /** The likeliest next step. Another room never inherits this one's seed. */
  const onward = $derived.by((): { name: string; go: () => unknown } => {
    const level = run.levelKind
    if (isClassic) return { name: 'Play again', go: () => play.start() }
    if (!won) return { name: 'Try again', go: () => play.restart(view.hasChance) }
    const next = level.kind === 'packed' && level.next
    if (next) return { name: 'Next room', go: () => play.start(undefined, next) }
    const last = level.kind === 'packed' && level.ending
    if (last) return { name: 'Step outside', go: () => (ending = last) }
    return level.kind === 'generated'
      ? { name: 'Another room', go: () => play.start(undefined, run.level ?? undefined) }
      : { name: 'All rooms', go: frame.lobby }
  })

  // No button takes the focus: the key that ended the game may be pressed once more.
  const arrival = new Arrival()
  arrival.onControl(GAME.onward, () => onward.go(), { pad: 'after-a-pause' })
  arrival.onControl(CONTROLS.review, () => (reviewing = true))
</script>

<!-- It keeps to the half of the room where the player is not, so the last position stays in view. -->
<section
  class={['panel', { won, low: view.player.at[0] < view.rows / 2 }]}
  aria-labelledby={titleId}
  data-once
  {@attach arrival.card}
>
  <span class="emblem" aria-hidden="true">
    {#if won}<Laurels />{:else}<Skull />{/if}
  </span>
  <div>
    <h2 class="title" id={titleId}>
      {won ? 'You escaped!' : view.health > 0 ? 'Too late' : 'You fell'}
    </h2>
    <p>{describeEnd(view, run.recent.at(-1)?.events ?? [])}</p>
    <p class="soft">
      {counted(run.turns, 'turn')} · {view.health} of {view.maxHealth} health left
    </p>
  </div>
  {#if won && unranked}
    <p class="soft wide">Undo or advice was used with this seed, so this game sets no record.</p>
  {:else if won && view.par}
    <ul class="wide" aria-label="Stars">
      {#each ['escaped', 'unhurt', 'par'] as const as star (star)}
        {const earned = $derived(view.stars.includes(star))}
        <li class={{ soft: !earned }}>
          <Star {earned} /><span class="unseen">{earned ? 'Earned' : 'Missed'}:</span>
          {describeStar(star, view.par)}
        </li>
      {/each}
    </ul>
  {/if}
  <div class="actions wide">
    <button class="button primary" onclick={onward.go}>
      {onward.name}
      <Key control={GAME.onward} />
    </button>
    {#if isClassic}<button class="button" onclick={() => play.restart()}>
        Same seed <Key control={CONTROLS.restart} />
      </button>{/if}
    <button class="button" onclick={() => (reviewing = true)}>
      Review <Key control={CONTROLS.review} />
    </button>
    {#if !isClassic && onward.go !== frame.lobby}<button class="button" onclick={frame.lobby}>
        All rooms
      </button>{/if}
  </div>
</section>

{#if ending}<Ending game={play.game} text={ending} onclose={frame.lobby} />{/if}
{#if reviewing}<ReviewDialog
    game={play.game}
    run={run.id}
    onclose={() => (reviewing = false)}
  />{/if}

<style>
  section {
    --mood: var(--red);
    position: absolute;
    inset: 9% 0 auto;
    display: grid;
    grid-template-columns: auto auto;
    align-items: center;
    justify-content: center;
    gap: var(--space-4);
    width: max-content;
    max-width: 100%;
    margin-inline: auto;
    padding: var(--space-4) var(--space-5) var(--space-5);
    border-color: var(--mood);
    box-shadow: var(--shadow);
    animation: arrive 0.35s 0.35s backwards;
  }

  .won {
    --mood: var(--gold);
  }

  .low {
    inset: auto 0 12%;
  }

  .emblem {
    display: flex;
    justify-self: end;
    color: var(--mood);
    font-size: calc(5 * var(--fixed-rem));
  }

  h2 {
    color: var(--mood);
    font-size: var(--size-title);
  }

  .wide,
  li {
    display: flex;
    grid-column: 1 / -1;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
  }

  ul.wide {
    flex-wrap: wrap;
    gap: 0 var(--space-4);
  }

  @container page (width < 54rem) or (height < 39rem) {
    section {
      grid-area: idea / idea / board / board;
      gap: var(--space-2) var(--space-3);
      padding: var(--space-3);
      font-size: var(--size-small);
    }
  }

  @container page (width < 46rem) or (height < 29rem) {
    section {
      inset: 0 0 auto;
    }

    .low {
      inset: auto 0 0;
    }

    .button {
      padding: var(--space-1) var(--space-2);
    }

    .emblem {
      font-size: calc(3.5 * var(--fixed-rem));
    }
  }

  @keyframes arrive {
    from {
      visibility: hidden;
      opacity: 0;
      scale: 0.9;
    }
  }
</style>
