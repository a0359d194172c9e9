<script lang="ts">
  import Banner from '~icons/game-icons/vertical-banner'
  import Coins from '~icons/game-icons/coins-pile'
  import Web from '~icons/game-icons/spider-web'
  import Torch from '~icons/game-icons/torch'
  import Vine from '~icons/game-icons/vine-leaf'
  import Flames from '~icons/game-icons/fire-bowl'
  import type { RoomKind } from '../../../games/labyrinth/layout'
  import { ROOM_LOOKS } from './looks'

  const { kind }: { kind: RoomKind } = $props()

  const ORNAMENTS = {
    start: Torch,
    combat: Banner,
    treasure: Coins,
    trap: Web,
    healing: Vine,
    boss: Flames,
  }
  const Ornament = $derived(ORNAMENTS[kind])
</script>

<div class="backdrop" style:--glow={ROOM_LOOKS[kind].colour} aria-hidden="true">
  <svg class="bricks">
    <pattern id="bricks" width="120" height="72" patternUnits="userSpaceOnUse">
      <path d="M0 1H120M0 37H120M1 1V37M61 37V72" />
    </pattern>
    <rect width="100%" height="100%" fill="url(#bricks)" />
  </svg>
  <div class="pillars">
    {#each { length: 4 }, index (index)}<div><Ornament /></div>{/each}
  </div>
  <div class="floor"></div>
  {#each { length: 22 }, index (index)}
    <i
      style:left="{(index * 61.8) % 100}%"
      style:top="{10 + ((index * 37) % 62)}%"
      style:scale={1 + (index % 3) / 2}
    ></i>
  {/each}
</div>

<style>
  .backdrop,
  .backdrop::after,
  .bricks,
  .pillars {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }

  .backdrop {
    overflow: hidden;
    background: color-mix(in srgb, var(--glow) 7%, var(--panel));
  }

  .backdrop::after {
    content: '';
    background:
      radial-gradient(
        48% 62% at 66% 60%,
        color-mix(in srgb, var(--glow) 26%, transparent),
        transparent
      ),
      radial-gradient(85% 85% at 50% 58%, transparent 40%, var(--bar));
  }

  :global([data-theme='contrast']) .backdrop > * {
    opacity: 0.2;
  }

  path {
    fill: none;
    stroke: var(--mortar);
    stroke-opacity: 0.55;
    stroke-width: 3;
  }

  .pillars {
    display: flex;
    justify-content: space-between;
    padding-inline: 4%;
  }

  .pillars div {
    display: grid;
    grid-template-rows: 2fr auto 4fr;
    justify-items: center;
    width: 6.5%;
    background: linear-gradient(90deg, var(--mortar), var(--raised) 45%, var(--mortar));
    color: color-mix(in srgb, var(--glow) 45%, var(--raised));
    font-size: 2.1rem;
  }

  .pillars div::before {
    content: '';
  }

  .floor {
    position: absolute;
    inset: 72% 0 0;
    border-top: 3px solid var(--mortar);
    background:
      repeating-conic-gradient(
        from 1deg at 50% -170%,
        transparent 0 11.6deg,
        var(--mortar) 0 12deg
      ),
      linear-gradient(var(--raised), var(--well));
  }

  i {
    position: absolute;
    width: 2px;
    height: 2px;
    border-radius: 50%;
    background: var(--glow);
    box-shadow: 0 0 6px 1px var(--glow);
    opacity: 0.5;
  }
</style>
