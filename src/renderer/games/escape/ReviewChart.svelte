<script lang="ts">
  import type { ReviewedTurn } from '../../../games/escape/solver/reviewed-turn'
  import { isLuck, isMistake } from '../../../games/escape/words'

  interface Props {
    turns: readonly ReviewedTurn[]
    shown: number
    onshow: (index: number) => void
  }
  const { turns, shown, onshow }: Props = $props()

  const x = (turn: number) => `${(100 * turn) / turns.length}%`
  const y = (chance: number) => `${95 - 90 * chance}%`
</script>

<div class="chart">
  <ol class="soft" aria-hidden="true">
    <li>100%</li>
    <li>50%</li>
    <li>0%</li>
  </ol>
  <!-- For the pointer only: the slider below it does the same by keyboard. -->
  <svg role="img" aria-label="The chance to win, turn by turn">
    {#each [0, 0.5, 1] as chance (chance)}<line
        class="rule"
        x2="100%"
        y1={y(chance)}
        y2={y(chance)}
      />{/each}
    {#each turns as turn, index (index)}
      {const { before, chosen, after } = $derived(turn)}
      <line
        class={isMistake(turn) ? 'mistake' : 'sound'}
        x1={x(index)}
        y1={y(before)}
        x2={x(index + 0.5)}
        y2={y(chosen)}
      />
      <line
        class={isLuck(turn) ? 'luck' : 'sound'}
        x1={x(index + 0.5)}
        y1={y(chosen)}
        x2={x(index + 1)}
        y2={y(after)}
      />
      <rect
        class={{ shown: index === shown }}
        role="presentation"
        x={x(index)}
        width={x(1)}
        height="100%"
        onpointerdown={() => onshow(index)}
      />
    {/each}
  </svg>
</div>
<ul class="soft">
  {#each Object.entries( { sound: 'Sound move', mistake: 'Lost by your move', luck: 'Luck' } ) as [kind, name] (kind)}
    <li>
      <svg class="key" aria-hidden="true"><line class={kind} x2="100%" y1="50%" y2="50%" /></svg>
      {name}
    </li>
  {/each}
</ul>

<style>
  .chart,
  ol,
  ul,
  li {
    display: flex;
    gap: var(--space-2);
    font-size: var(--size-label);
  }

  .chart {
    height: clamp(5rem, 17vh, 8rem);
  }

  ol {
    flex-direction: column;
    align-items: end;
    justify-content: space-between;
  }

  ul {
    justify-content: center;
    gap: var(--space-4);
  }

  svg {
    flex: 1;
    height: 100%;
  }

  .key {
    flex: none;
    width: 1.6rem;
    height: 1rem;
  }

  line {
    stroke: var(--text-soft);
    stroke-width: 2;
  }

  .rule {
    stroke: var(--line);
    stroke-width: 1;
  }

  .mistake {
    stroke: var(--red);
    stroke-width: 6;
  }

  .luck {
    stroke: var(--teal);
    stroke-dasharray: 3 3;
  }

  rect {
    fill: var(--gold);
    opacity: 0;
    cursor: pointer;
  }

  .shown {
    opacity: 0.15;
  }
</style>
