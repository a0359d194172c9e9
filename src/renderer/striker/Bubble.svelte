<script lang="ts">
  import type { TraceStep } from '../../shared/programs'

  interface Props {
    call: TraceStep['call']
    x: number
    y: number
    /** The bubble is kept between 0 and this. */
    right: number
  }
  const { call, x, y, right }: Props = $props()

  const LETTER = 19.2
  const said = $derived(call?.answer ? `${call.name}() → ` : 'waiting…')
  const half = $derived(((said.length + (call?.answer?.length ?? 0)) * LETTER) / 2 + 18)
  const middle = $derived(Math.max(half - 30, Math.min(x, right - half)))
</script>

{#if call?.answer || call?.name === 'wait'}
  <g data-testid="answer">
    <path d="M{x - 12} {y - 14}h24l-12 14z" />
    <rect x={middle - half} y={y - 66} width={half * 2} height="54" rx="16" />
    <text x={middle} y={y - 28}>{said}<tspan class={call.answer}>{call.answer ?? ''}</tspan></text>
  </g>
{/if}

<style>
  g {
    fill: var(--chalk);
  }

  text {
    fill: var(--ink);
    font: 600 32px var(--font-code);
    text-anchor: middle;
  }

  .true {
    fill: var(--green);
    font-weight: 800;
  }

  .false {
    fill: var(--red);
    font-weight: 800;
  }
</style>
