<script lang="ts">
  import Marks from '../art/Marks.svelte'
  import { VOLLEYS } from '../art/missiles'
  import type { Missile } from './cues'

  const { kind, fromHero, at }: { kind: Missile; fromHero: boolean; at: number } = $props()
  const { marks, count } = $derived(VOLLEYS[kind])
</script>

<div class={[kind, { back: !fromHero }]} style:--at="{at}ms" aria-hidden="true">
  {#each { length: count }, index (index)}
    <span style:--spread="{((index * 7 + 5) % 11) - 5}cqh" style:--wait="{index * 24}ms">
      <svg viewBox="-25 -25 50 50"><Marks {marks} /></svg>
    </span>
  {/each}
</div>

<style>
  div {
    --start: 26cqw;
    --end: 66cqw;
    --growth: 1.2;
    position: absolute;
    inset: 0;
    pointer-events: none;
  }

  .back {
    --start: 38cqw;
    --end: 76cqw;
    scale: -1 1;
  }

  .breath {
    --growth: 2.2;
    animation: glare 1s var(--at);
  }

  span {
    position: absolute;
    top: 45%;
    font-size: 16cqh;
    opacity: 0;
    animation: fly 0.26s calc(var(--at) + var(--wait)) ease-in;
  }

  svg {
    width: 1em;
    overflow: visible;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  @keyframes fly {
    from {
      opacity: 1;
      transform: translate(var(--start)) scale(0.5);
    }
    to {
      opacity: 0.6;
      transform: translate(var(--end), calc(var(--spread) * var(--growth))) scale(var(--growth));
    }
  }

  @keyframes glare {
    30% {
      background: color-mix(in srgb, var(--ember) 30%, transparent);
    }
  }
</style>
