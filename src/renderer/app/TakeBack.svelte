<script lang="ts">
  import type { GaveUp } from '../../shared/contract'
  import { client } from '../bridge/client.svelte'
  import { gameUis } from './registry'
  import { carryOn } from './start-game'
  import { route } from '../ui/route.svelte'

  /** After so many turns of the new game it was no slip. History still has the old one. */
  const TURNS_OFFERED = 5

  let offer = $state.raw<GaveUp>()
  let complaint = $state<string>()
  let turnsSince = 0
  const ui = $derived(gameUis.find(({ id }) => id === offer?.game))

  $effect(() =>
    client.listen((event) => {
      if (event.type === 'gave-up') [offer, complaint, turnsSince] = [event, undefined, 0]
      if (event.type === 'turn' && ++turnsSince >= TURNS_OFFERED) offer = undefined
    }),
  )

  async function takeBack(run: GaveUp) {
    complaint = await carryOn(run.game, run.run)
    // Taking back may have given up the newer game, which is then on offer in its turn.
    if (!complaint && offer === run) offer = undefined
  }
</script>

<div aria-live="polite">
  {#if offer && ui && route.game === ui && !route.inLobby}
    {const run = $derived(offer)}
    <aside class="panel" aria-label="The game that you left" data-once>
      <p>{complaint ?? `You left ${ui.place(run.view)}, turn ${run.shownTurn}.`}</p>
      <button class="button small primary" onclick={() => takeBack(run)}>Go back to it</button>
      <button class="button small quiet" aria-label="Dismiss" onclick={() => (offer = undefined)}>
        ✕
      </button>
    </aside>
  {/if}
</div>

<style>
  div {
    position: fixed;
    z-index: 2;
    right: var(--space-2);
    bottom: var(--space-2);
    width: max-content;
    max-width: 22rem;
  }

  aside {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-1) var(--space-1) var(--space-1) var(--space-3);
    border-color: var(--line-strong);
    box-shadow: var(--shadow);
  }

  button {
    flex: none;
  }

  /* Here the corner has buttons, so it goes to the bar, clear of the turn and of the player's name. */
  @container page (width < 63rem) or (height < 39rem) {
    div {
      inset: var(--space-1) auto auto var(--space-1);
      max-width: calc(100% - 13rem);
      font-size: var(--size-label);
      line-height: 1.1;
    }
  }
</style>
