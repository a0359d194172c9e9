<script lang="ts">
  import type { Status } from '../../../games/kit/game'
  import Won from '~icons/game-icons/laurel-crown'
  import Lost from '~icons/game-icons/broken-heart'
  import Quit from '~icons/game-icons/flying-flag'
  import Playing from '~icons/game-icons/sands-of-time'

  const RESULTS = {
    won: { Icon: Won, name: 'Won' },
    lost: { Icon: Lost, name: 'Lost' },
    quit: { Icon: Quit, name: 'Given up' },
    playing: { Icon: Playing, name: 'Unfinished' },
  }

  const { status }: { status: Status } = $props()
  const { Icon, name } = $derived(RESULTS[status])
</script>

<span class={status}><Icon aria-hidden="true" />{name}</span>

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
