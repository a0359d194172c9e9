<script lang="ts">
  import type { Action, Event, View } from '../../games/escape/rules'
  import { describeEvent } from '../../games/escape/words'
  import { client } from '../bridge/client.svelte'
  import type { ScreenProps } from '../common/game-ui'
  import { KEY_PRESETS } from '../common/key-presets'
  import { HeldKey, isGameKey } from '../common/keyboard'
  import KeyHints from '../common/KeyHints.svelte'
  import Log from '../common/Log.svelte'
  import Board from './Board.svelte'
  import EndCard from './EndCard.svelte'
  import Enemies from './Enemies.svelte'
  import EventIcon from './EventIcon.svelte'
  import Health from './Health.svelte'
  import MoveTargets from './MoveTargets.svelte'
  import TurnEffects from './TurnEffects.svelte'

  const { play, run, frame }: ScreenProps<View, Event, Action> = $props()
  const { view } = $derived(run)
  const playing = $derived(run.status === 'playing')
  const preset = $derived(KEY_PRESETS[client.preferences.keys])
  const held = new HeldKey()

  function onkeydown(event: KeyboardEvent) {
    const intent = preset.keys[event.code]
    if (!intent || !isGameKey(event)) return
    event.preventDefault()
    if (!held.admits(event, play.busy)) return
    if (intent === 'quit') frame.quit()
    else void play.act(intent)
  }

  $effect(() => {
    if (play.events.some((event) => event.type === 'hit' && event.damage > 0)) held.stop()
  })
</script>

<svelte:window {onkeydown} />

<main>
  <div class="stage">
    <Board {view} events={play.events}>
      {#snippet ground(measures)}
        {#if playing}<MoveTargets {view} {measures} onmove={(heading) => play.act(heading)} />{/if}
      {/snippet}
      <TurnEffects {view} events={play.events} />
    </Board>
    <KeyHints hints={[...preset.hints, { keys: ['?'], does: 'help' }]} />
    {#if !playing}<EndCard {play} {run} {frame} />{/if}
  </div>
  <div class="side">
    <Health health={view.health} maxHealth={view.maxHealth} />
    <Enemies enemies={view.enemies} />
    <Log turns={run.recent} describe={describeEvent}>
      {#snippet icon(event)}<EventIcon {event} />{/snippet}
      <div class="opening">
        <p>Reach the glowing gate alive.</p>
        <p class="soft">Everyone moves at once. The arrow on a piece shows where it is heading.</p>
        <p class="soft">You cannot stand still, except by walking into a wall.</p>
      </div>
    </Log>
  </div>
</main>

<style>
  main {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 20rem;
    gap: var(--space-5);
    min-height: 0;
    padding: var(--space-4) var(--space-5);
  }

  .stage {
    position: relative;
    display: grid;
    grid-template-rows: minmax(0, 1fr) auto;
    gap: var(--space-3);
  }

  .side {
    display: flex;
    flex-direction: column;
    gap: var(--space-3);
  }

  .opening p {
    margin-top: var(--space-2);
  }
</style>
