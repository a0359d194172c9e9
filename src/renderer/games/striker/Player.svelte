<script lang="ts">
  import Kicker from '~icons/game-icons/soccer-kick'
  import type { Cell } from '../../../games/kit/grid'
  import { at } from './places'

  interface Props {
    stands: Cell
    shirt: number
    /** The cell of the one who has the ball, and is drawn as the striker. */
    striker: Cell | undefined
  }
  const { stands, shirt, striker }: Props = $props()
</script>

<g style:transform={at(stands)} data-testid={striker ? 'striker' : 'mate'} data-at={striker}>
  {#if striker}
    <circle r="40" />
    <Kicker x="-30" y="-30" width="60" height="60" />
  {:else}
    <path d="M-16-40q16 12 32 0L47-24 38 0 29-4V41H-29V-4L-38 0-47-24Z" />
    <text y="22" class={{ long: shirt > 9 }}>{shirt}</text>
  {/if}
</g>

<style>
  g {
    color: var(--ink);
    fill: var(--sun);
    transition: transform var(--move) ease-out;
  }

  circle,
  path {
    stroke: var(--chalk);
    stroke-linejoin: round;
    stroke-width: 4;
  }

  text {
    fill: var(--ink);
    font: 700 58px var(--font-title);
    text-anchor: middle;
  }

  .long {
    font-size: 46px;
  }
</style>
