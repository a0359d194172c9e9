<script lang="ts">
  import Runner from '~icons/game-icons/run'
  import Kicker from '~icons/game-icons/soccer-kick'
  import type { Cell } from '../../games/kit/grid'
  import type { Pitch } from '../../games/striker/pitch'
  import type { View } from '../../games/striker/rules'
  import type { TraceStep } from '../../shared/programs'
  import Ball from './Ball.svelte'
  import Bubble from './Bubble.svelte'
  import Net from './Net.svelte'

  interface Props {
    pitch: Pitch
    view: View
    trail?: readonly Cell[]
    call?: TraceStep['call']
  }
  const { pitch, view, trail = [], call }: Props = $props()
  const { rows, columns, goalRows, striker } = $derived(pitch)
  const { ending } = $derived(view)

  const CELL = 100
  const width = $derived(columns * CELL)
  const height = $derived(rows * CELL)
  const centre = ([row, column]: Cell) => [(column + 0.5) * CELL, (row + 0.5) * CELL] as const
  const at = (cell: Cell) => `translate(${centre(cell).join('px,')}px)`
  const halfway = (a: Cell, b: Cell): Cell => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2]

  /** A striker who is stopped gets only part of the way. */
  const stands: Cell = $derived(
    ending && 'into' in ending ? halfway(striker, ending.into) : striker,
  )
  const ball: Cell = $derived.by(() => {
    if (!ending || !('ball' in ending)) return [stands[0] + 0.27, stands[1] + 0.33]
    const [row, column] = ending.ball
    return [row, column - { blocked: 0.55, short: 0, goal: 0.1, wide: 0.1 }[ending.result]]
  })
</script>

<svg viewBox="-40 -50 {width + 145} {height + 100}" aria-hidden="true">
  {#each { length: columns }, column (column)}
    <rect class={['grass', { mown: column % 2 }]} x={column * CELL} width={CELL + 1} {height} />
  {/each}
  {#each { length: rows - 1 }, row (row)}
    <path class="lane" d="M0 {(row + 1) * CELL}h{width}" />
  {/each}
  <path
    class="chalk"
    d="M0 0H{width}V{height}H0ZM{width} 50h-200V{height - 50}h200M0 {height / 2 -
      90}a90 90 0 0 1 0 180"
  />
  {#each view.scoringCells as cell (String(cell))}
    <path
      class="scores"
      style:transform={at(cell)}
      d="M0-20 6-7 20-5 10 4 12 18 0 11-12 18-10 4-20-5-6-7Z"
    />
  {/each}
  {#each goalRows.filter((row) => !goalRows.includes(row - 1)) as top (top)}
    {const below = $derived(goalRows.filter((row) => row >= top))}
    {const cells = $derived(below.filter((row, index) => row === top + index).length)}
    <Net
      x={width}
      y={top * CELL}
      width={80}
      height={cells * CELL}
      shaking={ending?.result === 'goal'}
    />
  {/each}
  <polyline class="trail" points={trail.flatMap(centre).join(' ')} />

  {#each pitch.defenders as defender, index (index)}
    <g class="piece defender" style:transform={at(defender.at)}>
      {#if defender.pace > 0}
        <path
          class="heading"
          d={defender.heading === 'north' ? 'M-16-44 0-60 16-44Z' : 'M-16 44 0 60 16 44Z'}
        />
      {/if}
      <rect x="-39" y="-39" width="78" height="78" rx="18" />
      <g transform="scale(-1 1)"><Runner x="-30" y="-30" width="60" height="60" /></g>
    </g>
  {/each}
  <g class="piece striker" style:transform={at(stands)} data-testid="striker" data-at={striker}>
    <circle r="40" />
    <Kicker x="-30" y="-30" width="60" height="60" />
  </g>
  <g class="piece" style:transform="{at(ball)} rotate({ball[1] * 200}deg)"><Ball radius={17} /></g>
  <Bubble {call} x={centre(striker)[0]} y={Math.max(centre(striker)[1] - 44, 20)} right={width} />
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }

  .grass {
    fill: var(--grass);
  }

  .mown {
    fill: var(--grass-mown);
  }

  .lane,
  .chalk,
  .trail {
    fill: none;
    stroke: var(--chalk);
  }

  .lane {
    stroke-opacity: 0.2;
    stroke-width: 2;
  }

  .chalk {
    stroke-opacity: 0.8;
    stroke-width: 5;
  }

  .trail {
    stroke-dasharray: 0 16;
    stroke-linecap: round;
    stroke-width: 8;
  }

  .scores {
    fill: var(--gold);
    fill-opacity: 0.85;
  }

  .piece {
    transition: transform var(--move) ease-out;
  }

  .piece > :is(rect, circle) {
    stroke: var(--chalk);
    stroke-width: 4;
  }

  .defender {
    color: var(--chalk);
    fill: var(--away-kit);
  }

  .heading {
    fill: var(--chalk);
  }

  .striker {
    color: var(--ink);
    fill: var(--gold);
  }
</style>
