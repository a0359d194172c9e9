<script lang="ts">
  import { counted } from '../../../base/words'
  import type { Totals } from '../../../shared/history-calls'
  import { takeFocus } from '../../ui/focus'

  interface Props {
    title: string
    totals: Totals
    sequelName: string | undefined
    chosen: boolean
    focused: boolean
    onclick: () => void
  }
  const { title, totals, sequelName, chosen, focused, onclick }: Props = $props()
  const { runs, turns, won, helped, lost, quit, sequels, sequelsWon } = $derived(totals)
</script>

<button class="panel tab" aria-pressed={chosen} {onclick} {@attach focused && takeFocus}>
  <strong class="title">{title}</strong>
  <span>{counted(runs, 'game')}, {counted(turns, 'turn')}</span>
  <span class="soft">
    {won.toLocaleString()} won{helped > 0 ? ` (${helped.toLocaleString()} with help)` : ''} · {lost.toLocaleString()}
    lost · {quit.toLocaleString()} given up
  </span>
  {#if sequelName && sequels > 0}
    <span class="soft">
      Also {counted(sequels, sequelName.toLowerCase())}, {sequelsWon.toLocaleString()} won
    </span>
  {/if}
</button>

<style>
  button {
    display: grid;
    flex: 1 1 14rem;
    align-content: start;
    text-align: start;
  }

  .title {
    margin-bottom: var(--space-1);
    font-size: 1.125rem;
  }

  .soft {
    font-size: var(--size-small);
  }

  /* The list needs the room more than the totals do. */
  @container page (height < 29rem) {
    button {
      flex-basis: auto;
      padding-block: var(--space-1);
    }

    .title {
      margin: 0;
      font-size: var(--size-small);
    }

    span {
      display: none;
    }
  }
</style>
