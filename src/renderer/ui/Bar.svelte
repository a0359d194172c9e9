<script lang="ts">
  interface Props {
    label: string
    value: number
    most: number
    colour: string
    /** The part that the next blow would take, which is hatched. */
    atRisk?: number
    thin?: boolean
  }
  const { label, value, most, colour, atRisk = 0, thin = false }: Props = $props()
  const width = (amount: number) => `${(100 * Math.max(0, amount)) / most}%`
</script>

<div
  class={['bar', { thin }]}
  role="meter"
  aria-label={label}
  aria-valuenow={value}
  aria-valuemin={0}
  aria-valuemax={most}
>
  <div class="trail" style:width={width(value)}></div>
  <div class="risk" style:width={width(value)}></div>
  <div style:width={width(value - atRisk)} style:background={colour}></div>
</div>

<style>
  .bar {
    position: relative;
    height: var(--space-3);
    overflow: hidden;
    border-radius: 1rem;
    background: var(--bar);
    box-shadow: 0 0 0 1px var(--line);
  }

  .thin {
    height: 0.35rem;
  }

  .bar div {
    position: absolute;
    height: 100%;
  }

  .trail {
    background: var(--text);
    transition: width 0.4s 0.3s;
  }

  .risk {
    background: repeating-linear-gradient(120deg, var(--red) 0 3px, var(--ink) 3px 6px);
  }
</style>
