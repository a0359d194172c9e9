<script lang="ts">
  import Flame from '~icons/game-icons/small-fire'
  import type { Side } from './effects'

  const { from }: { from: Side } = $props()
  const flames = $derived(from === 'enemy' ? 18 : 4)
</script>

<div class={from} aria-hidden="true">
  {#each { length: flames }, index (index)}
    <span style:--spread="{((index * 7) % 11) - 5}cqh" style:--wait="{index * 28}ms">
      <Flame />
    </span>
  {/each}
</div>

<style>
  div {
    --start: 28cqw;
    --end: 70cqw;
    --turn: -90deg;
    --after: 0ms;
    position: absolute;
    inset: 0;
    pointer-events: none;
  }

  .enemy {
    --start: 58cqw;
    --end: 20cqw;
    --turn: 90deg;
    --after: 220ms;
    animation: glare 1s var(--after);
  }

  span {
    position: absolute;
    top: 45%;
    color: var(--ember);
    font-size: 14cqh;
    opacity: 0;
    animation: burn 0.4s calc(var(--after) + var(--wait)) ease-in;
  }

  span:nth-child(3n) {
    color: var(--gold);
  }

  @keyframes burn {
    from {
      opacity: 1;
      transform: translate(var(--start)) rotate(var(--turn)) scale(0.5);
    }
    to {
      opacity: 0.5;
      transform: translate(var(--end), calc(var(--spread) * 3)) rotate(var(--turn)) scale(2.2);
    }
  }

  @keyframes glare {
    30% {
      background: color-mix(in srgb, var(--ember) 30%, transparent);
    }
  }
</style>
