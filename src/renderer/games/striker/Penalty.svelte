<script lang="ts">
  import Kicker from '~icons/game-icons/soccer-kick'
  import type { Ending, Third } from '../../../games/striker/rules'
  import type { TraceStep } from '../../../shared/programs'
  import Ball from './Ball.svelte'
  import Bubble from './Bubble.svelte'
  import Net from './Net.svelte'

  const {
    keeper,
    ending,
    call,
  }: { keeper: Third; ending: Ending | null; call?: TraceStep['call'] } = $props()

  /** From behind the kicker, so that left is the learner's left. */
  const MIDDLES: Record<Third, number> = { left: 280, middle: 500, right: 720 }

  const aim = $derived(ending && 'aim' in ending ? ending.aim : undefined)
  const looked = $derived(call?.answer && call.name.replace('look', '').toLowerCase())
  const ball = $derived(
    aim
      ? `translate(${MIDDLES[aim]}px, 165px) scale(0.7) rotate(540deg)`
      : 'translate(500px, 460px) scale(1) rotate(0deg)',
  )
</script>

<svg viewBox="0 0 1000 560" aria-hidden="true">
  <rect class="stand" x="-1000" y="-1000" width="3000" height="1270" />
  {#each [0, 1, 2, 3, 4] as stripe (stripe)}
    <rect
      class={['grass', { mown: stripe % 2 }]}
      x="-1000"
      y={250 + stripe * (45 + stripe * 9)}
      width="3000"
      height="1000"
    />
  {/each}
  <path class="chalk" d="M-1000 290H2000M110 290 40 385H960L890 290" />
  <ellipse class="spot" cx="500" cy="486" rx="26" ry="8" />
  <Net x={170} y={60} width={660} height={230} shaking={ending?.result === 'goal'} />
  {#each Object.entries(MIDDLES) as [third, x] (third)}
    <rect
      class={['third', { looked: third === looked }]}
      x={x - 104}
      y="68"
      width="208"
      height="214"
      rx="10"
    />
    <text {x} y="335">{third}</text>
  {/each}

  <g class="keeper" transform="translate({MIDDLES[keeper]} 190)">
    <path class="legs" d="M-14 30-30 94M14 30 30 94" />
    <path
      class="arms"
      d={ending?.result === 'saved'
        ? 'M-20-30-48-8-24-18M20-30 48-8 24-18'
        : 'M-20-30-56-42-72-76M20-30 56-42 72-76'}
    />
    <rect x="-28" y="-42" width="56" height="78" rx="16" />
    <path class="shorts" d="M-29 22h58l7 36H6L0 44-6 58h-30Z" />
    <text y="8">1</text>
    <circle class="face" cy="-68" r="22" />
    <path class="shorts" d="M-23-70a23 23 0 0 1 46 0q-23-14-46 0M-11-68h5v6h-5zM6-68h5v6H6z" />
    {#each [-1, 1] as side (side)}
      {const [x, y] = $derived(ending?.result === 'saved' ? [26, -20] : [74, -80])}
      <circle class="glove" cx={side * x} cy={y} r="14" />
    {/each}
  </g>
  <g class="striker" transform="translate(385 475)">
    <circle r="58" />
    <Kicker x="-43" y="-43" width="86" height="86" />
  </g>
  <g class="ball" style:transform={ball}><Ball radius={30} /></g>
  <Bubble {call} x={385} y={414} right={1000} />
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }

  .stand {
    fill: var(--away-kit);
  }

  .grass {
    fill: var(--grass);
  }

  .mown {
    fill: var(--grass-mown);
  }

  .chalk {
    fill: none;
    stroke: var(--chalk);
    stroke-opacity: 0.8;
    stroke-width: 5;
  }

  .spot,
  .glove,
  text {
    fill: var(--chalk);
  }

  text {
    font: 600 32px var(--font-title);
    text-anchor: middle;
  }

  .third {
    fill: var(--chalk);
    fill-opacity: 0.07;
  }

  .looked {
    fill: var(--sun);
    fill-opacity: 0.45;
  }

  .keeper {
    fill: var(--keeper-kit);
  }

  .face {
    fill: var(--skin);
  }

  .shorts {
    fill: var(--ink);
  }

  .arms,
  .legs {
    fill: none;
    stroke: var(--keeper-kit);
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 20;
  }

  .striker {
    color: var(--ink);
    fill: var(--sun);
  }

  .striker circle {
    stroke: var(--chalk);
    stroke-width: 5;
  }

  .ball {
    transition: transform var(--move) ease-out;
  }
</style>
