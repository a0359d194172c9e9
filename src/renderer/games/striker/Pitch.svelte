<script lang="ts">
  import type { Cell } from '../../../games/kit/grid'
  import type { Pitch } from '../../../games/striker/pitch'
  import type { View } from '../../../games/striker/rules'
  import type { TraceStep } from '../../../shared/programs'
  import Ball from './Ball.svelte'
  import Bubble from './Bubble.svelte'
  import Cone from './Cone.svelte'
  import Net from './Net.svelte'
  import Opponent from './Opponent.svelte'
  import { at, ballPlace, CELL, cellsAsked, centre, MARGINS, strikerPlace } from './places'
  import Player from './Player.svelte'

  interface Props {
    pitch: Pitch
    view: View
    trail?: readonly Cell[]
    call?: TraceStep['call']
  }
  const { pitch, view, trail = [], call }: Props = $props()
  const { rows, columns, goalRows, striker } = $derived(pitch)
  const { ending } = $derived(view)

  const { left, top, right } = MARGINS
  const width = $derived(columns * CELL)
  const height = $derived(rows * CELL)
  const ball = $derived(ballPlace(pitch, ending))
  const asked = $derived(cellsAsked(pitch, call))
  /** By shirt, so that a pass moves only the ball. */
  const team = $derived(
    [...pitch.mates, { at: strikerPlace(pitch, ending), shirt: pitch.shirt }].sort(
      (a, b) => a.shirt - b.shirt,
    ),
  )
  const tripped = $derived(ending?.result === 'tripped' ? String(ending.into) : undefined)
  /** A long pitch is drawn small, so its words are drawn large. */
  const zoom = $derived(Math.max(1, columns / 10))
  /** The bubble goes underneath when it would hide what was asked about. */
  const under = $derived(call?.name === 'isAbove' || striker[0] === 0)
</script>

<svg viewBox="{-left} {-top} {left + width + right} {height + 2 * top}" aria-hidden="true">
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
  {#each view.chanceCells as cell (String(cell))}
    <path
      class={['star', { scores: view.scoringCells.some((open) => String(open) === String(cell)) }]}
      style:transform={at(cell)}
      d="M0-20 6-7 20-5 10 4 12 18 0 11-12 18-10 4-20-5-6-7Z"
    />
  {/each}
  {#each goalRows.filter((row) => !goalRows.includes(row - 1)) as first (first)}
    {const below = $derived(goalRows.filter((row) => row >= first))}
    {const cells = $derived(below.filter((row, index) => row === first + index).length)}
    <Net
      x={width}
      y={first * CELL}
      width={80}
      height={cells * CELL}
      shaking={ending?.result === 'goal'}
    />
  {/each}
  <polyline class="trail" points={trail.flatMap(centre).join(' ')} />

  {#each asked as cell (String(cell))}
    <rect
      class="asked"
      style:transform={at(cell)}
      x="-51"
      y="-51"
      width="102"
      height="102"
      rx="16"
    />
  {/each}
  {#each pitch.mates as mate (mate.shirt)}
    {const by = $derived(view.marked.find(({ shirt }) => shirt === mate.shirt)?.by)}
    {#if by}<polyline class="marking" points={[mate.at, by].flatMap(centre).join(' ')} />{/if}
  {/each}

  {#each pitch.cones as cone (String(cone))}
    <g style:transform={at(cone)}><Cone toppled={String(cone) === tripped} /></g>
  {/each}
  {#each pitch.defenders as player, index (index)}<Opponent {player} />{/each}
  {#if pitch.keeper}<Opponent player={pitch.keeper} keeper />{/if}
  {#each team as { at: stands, shirt } (shirt)}
    <Player {stands} {shirt} striker={shirt === pitch.shirt ? striker : undefined} />
  {/each}
  <g class="ball" style:transform="{at(ball)} rotate({ball[1] * 200}deg)">
    {#key pitch.shirt}<g class={{ lofted: call?.name === 'passTo' }}><Ball radius={17} /></g>{/key}
  </g>
  <Bubble
    {call}
    x={centre(striker)[0]}
    y={centre(striker)[1] + (under ? 44 : -44)}
    right={width}
    {zoom}
    {under}
  />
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

  .star {
    fill: var(--sun);
    fill-opacity: 0;
    stroke: var(--sun);
    stroke-linejoin: round;
    stroke-width: 3;
    transition: fill-opacity var(--move);
  }

  .scores {
    fill-opacity: 0.85;
  }

  .asked {
    fill: var(--chalk);
    fill-opacity: 0.3;
    stroke: var(--chalk);
    stroke-dasharray: 14 9;
    stroke-width: 5;
  }

  .marking {
    stroke: var(--away-kit);
    stroke-linecap: round;
    stroke-opacity: 0.4;
    stroke-width: 98;
  }

  .ball {
    transition: transform var(--move) ease-out;
  }

  .lofted {
    animation: loft var(--move) ease-out;
  }

  @keyframes loft {
    40% {
      scale: 1.8;
    }
  }
</style>
