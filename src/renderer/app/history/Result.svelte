<script lang="ts">
  import type { Status } from '../../../games/kit/game'
  import Won from '~icons/game-icons/laurel-crown'
  import Lost from '~icons/game-icons/broken-heart'
  import Quit from '~icons/game-icons/flying-flag'
  import Playing from '~icons/game-icons/sands-of-time'
  import { RESULTS } from './words'

  const { status }: { status: Status } = $props()
  const Icon = $derived({ won: Won, lost: Lost, quit: Quit, playing: Playing }[status])
</script>

<span class={status}><Icon aria-hidden="true" />{RESULTS[status]}</span>

<style>
  span {
    display: inline-flex;
    align-items: center;
    gap: var(--space-1);
    color: var(--text-soft);
    font-weight: 700;
    vertical-align: bottom;
    white-space: nowrap;
  }

  .won {
    color: var(--green);
  }

  .lost {
    color: var(--red);
  }
</style>
