<script lang="ts">
  import Laurels from '~icons/game-icons/laurel-crown'
  import Skull from '~icons/game-icons/skull-crack'
  import type { Action, Event, View } from '../../games/escape/rules'
  import { describeEnd } from '../../games/escape/words'
  import type { ScreenProps } from '../common/game-ui'
  import { isGameKey } from '../common/keyboard'

  const { play, run, frame }: ScreenProps<View, Event, Action> = $props()
  const { view } = $derived(run)
  const won = $derived(run.status === 'won')
  const titleId = $props.id()

  // Not Space, and no button takes the focus: the key that ended the game may still be down.
  function onkeydown(event: KeyboardEvent) {
    if (!isGameKey(event) || event.repeat) return
    if (event.key === 'Enter') void play.start()
    else if (event.code === 'KeyR') void play.restart()
  }
</script>

<svelte:window {onkeydown} />

<!-- It keeps to the half of the room where the player is not, so the last position stays in view. -->
<section
  class={['panel', { won, low: view.player.at[0] < view.rows / 2 }]}
  aria-labelledby={titleId}
>
  <span class="emblem" aria-hidden="true">
    {#if won}<Laurels />{:else}<Skull />{/if}
  </span>
  <div>
    <h2 class="title" id={titleId}>{won ? 'You escaped!' : 'You fell'}</h2>
    <p>{describeEnd(view, run.recent.at(-1)?.events ?? [])}</p>
    <p class="soft">
      {run.turns}
      {run.turns === 1 ? 'turn' : 'turns'} · {view.health} of {view.maxHealth} health left
    </p>
  </div>
  <div class="actions">
    <button class="button primary" onclick={() => play.start()}>Play again <kbd>Enter</kbd></button>
    <button class="button" onclick={() => play.restart()}>Same seed <kbd>R</kbd></button>
    <button class="button" onclick={frame.home}>Games <kbd>Esc</kbd></button>
  </div>
</section>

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
    font-size: 5rem;
  }

  h2 {
    color: var(--mood);
    font-size: var(--size-title);
  }

  .actions {
    grid-column: 1 / -1;
  }

  @keyframes arrive {
    from {
      opacity: 0;
      scale: 0.9;
    }
  }
</style>
