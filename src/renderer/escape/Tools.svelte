<script lang="ts">
  import type { Action, Event, View } from '../../games/escape/rules'
  import Dialog from '../common/Dialog.svelte'
  import type { ScreenProps } from '../common/game-ui'
  import { isGameKey } from '../common/keyboard'
  import { campaignNumber, overlay } from './aids.svelte'

  type Props = Omit<ScreenProps<View, Event, Action>, 'frame'> & { advised: boolean }
  let { play, run, advised = $bindable() }: Props = $props()

  /** What waits for the player to accept that it costs the record. */
  let costly = $state.raw<{ name: string; use: () => unknown }>()

  function aid(name: string, use: () => unknown) {
    if (run.view.hasChance && !run.aided) costly = { name, use }
    else use()
  }

  function accept() {
    costly?.use()
    costly = undefined
  }

  // A room with a record to set gets new dice, or its rolls could be learnt by heart.
  const newDice = $derived(run.view.hasChance && campaignNumber(run.level) !== undefined)

  const tools = $derived([
    {
      key: 'Z',
      name: 'Undo',
      off: run.turns === 0 || run.status === 'won',
      use: () => aid('Undo', () => play.undo()),
    },
    { key: 'R', name: 'Restart', use: () => play.restart(newDice) },
    { key: 'O', name: 'Danger', on: overlay.shown, use: () => (overlay.shown = !overlay.shown) },
    {
      ...{ key: 'H', name: 'Advice', on: advised, off: run.status !== 'playing' },
      use: () => (advised ? (advised = false) : aid('Advice', () => (advised = true))),
    },
  ])

  function onkeydown(event: KeyboardEvent) {
    const tool = tools.find(({ key }) => event.code === `Key${key}`)
    if (tool && !tool.off && isGameKey(event) && (!event.repeat || tool.key === 'Z'))
      void tool.use()
  }
</script>

<svelte:window {onkeydown} />

<div class="actions" role="group" aria-label="Tools">
  {#each tools as { key, name, on, off, use } (key)}
    <button class="button small" aria-pressed={on} disabled={off} onclick={use}>
      {name} <kbd>{key}</kbd>
    </button>
  {/each}
</div>

{#if costly}
  <Dialog title="{costly.name} costs this game’s record" onclose={() => (costly = undefined)}>
    <p>
      This room has chance in it, so a game that used undo or advice earns no stars and does not
      count as a win. The next game starts clean.
    </p>
    <div class="actions">
      <button class="button primary" onclick={accept}>Use it anyway</button>
      <button class="button" onclick={() => (costly = undefined)}>Do without</button>
    </div>
  </Dialog>
{/if}

<style>
  [role='group'] {
    justify-content: center;
  }

  .button[aria-pressed='true'] {
    border-color: var(--teal);
    box-shadow: inset 0 -2px var(--teal);
  }
</style>
