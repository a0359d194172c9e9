<script lang="ts">
  import Runner from '~icons/game-icons/run'
  import type { Defender } from '../../../games/striker/pitch'
  import { at } from './places'

  const { player, keeper = false }: { player: Defender; keeper?: boolean } = $props()
</script>

<g class={['opponent', { keeper }]} style:transform={at(player.at)}>
  {#if player.pace > 0}
    <path
      class="heading"
      d={player.heading === 'north' ? 'M-16-44 0-60 16-44Z' : 'M-16 44 0 60 16 44Z'}
    />
  {/if}
  {#if keeper}
    <path class="kit" d="M-23-39H23L45 0 23 39H-23L-45 0Z" />
    <path class="limbs" d="M-22-20-13-7H13L22-20M0-7V10M-13 28 0 10 13 28" />
    <circle class="head" cy="-21" r="8" />
    {#each [-23, 23] as cx (cx)}<circle class="glove" {cx} cy="-21" r="7" />{/each}
  {:else}
    <rect class="kit" x="-39" y="-39" width="78" height="78" rx="18" />
    <g transform="scale(-1 1)"><Runner x="-30" y="-30" width="60" height="60" /></g>
  {/if}
</g>

<style>
  .opponent {
    color: var(--chalk);
    fill: var(--away-kit);
    transition: transform var(--move) ease-out;
  }

  .keeper {
    fill: var(--keeper-kit);
  }

  .kit {
    stroke: var(--chalk);
    stroke-linejoin: round;
    stroke-width: 4;
  }

  .limbs {
    fill: none;
    stroke: var(--ink);
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 9;
  }

  .head {
    fill: var(--ink);
  }

  .glove,
  .heading {
    fill: var(--chalk);
  }
</style>
