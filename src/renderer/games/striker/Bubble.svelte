<script lang="ts">
  import type { TraceStep } from '../../../shared/programs'
  import { useSpelling } from '../../ui/spelling'

  interface Props {
    call: TraceStep['call']
    x: number
    y: number
    /** The bubble is kept between 0 and this. */
    right: number
    zoom?: number
    /** Whether it hangs below its point. */
    under?: boolean
  }
  const { call, x, y, right, zoom = 1, under = false }: Props = $props()

  const spell = useSpelling()
  const LETTER = 19.2
  const answer = $derived(call?.answer?.replaceAll(',', ', ') ?? '')
  const said = $derived(call?.answer ? `${spell(call.name)}(${call.values ?? ''}) → ` : 'waiting…')
  const half = $derived(((said.length + answer.length) * LETTER) / 2 + 18)
  const middle = $derived(Math.max(half - (x + 30) / zoom, Math.min(0, (right - x) / zoom - half)))
  const top = $derived(under ? 12 : -66)
</script>

{#if call?.answer || call?.name === 'wait'}
  <g data-testid="answer" transform="translate({x} {y}) scale({zoom})">
    <path d={under ? 'M-12 14h24L0 0z' : 'M-12-14h24L0 0z'} />
    <rect x={middle - half} y={top} width={half * 2} height="54" rx="16" />
    <text x={middle} y={top + 38}>{said}<tspan class={answer}>{spell(answer)}</tspan></text>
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
