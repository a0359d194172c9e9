<script lang="ts">
  import Arrow from '~icons/game-icons/broadhead-arrow'
  import Bolt from '~icons/game-icons/power-lightning'
  import Flame from '~icons/game-icons/small-fire'
  import Snowflake from '~icons/game-icons/snowflake-1'
  import Sparkles from '~icons/game-icons/sparkles'
  import type { Missile } from './cues'

  const { kind, fromHero, at }: { kind: Missile; fromHero: boolean; at: number } = $props()

  /** `turn` is the angle, in degrees, that makes the icon fly to the right. */
  const VOLLEYS = {
    breath: { Icon: Flame, colour: 'ember', count: 18, turn: -90 },
    fire: { Icon: Flame, colour: 'ember', count: 4, turn: -90 },
    lightning: { Icon: Bolt, colour: 'gold', count: 5, turn: -60 },
    ice: { Icon: Snowflake, colour: 'steel', count: 5, turn: 0 },
    spark: { Icon: Sparkles, colour: 'violet', count: 2, turn: 0 },
    arrow: { Icon: Arrow, colour: 'text', count: 1, turn: -45 },
  }
  const { Icon, colour, count, turn } = $derived(VOLLEYS[kind])
</script>

<div
  class={[kind, { back: !fromHero }]}
  style:color="var(--{colour})"
  style:--at="{at}ms"
  style:--turn="{turn}deg"
  aria-hidden="true"
>
  {#each { length: count }, index (index)}
    <span style:--spread="{((index * 7 + 5) % 11) - 5}cqh" style:--wait="{index * 24}ms">
      <Icon />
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
    font-size: 14cqh;
    opacity: 0;
    animation: fly 0.26s calc(var(--at) + var(--wait)) ease-in;
  }

  span:nth-child(3n) {
    color: color-mix(in srgb, currentcolor, var(--text));
  }

  @keyframes fly {
    from {
      opacity: 1;
      transform: translate(var(--start)) rotate(var(--turn)) scale(0.5);
    }
    to {
      opacity: 0.6;
      transform: translate(var(--end), calc(var(--spread) * var(--growth))) rotate(var(--turn))
        scale(var(--growth));
    }
  }

  @keyframes glare {
    30% {
      background: color-mix(in srgb, var(--ember) 30%, transparent);
    }
  }
</style>
