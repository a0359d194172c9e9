<script lang="ts">
  interface Props {
    results: readonly boolean[]
    count: number
    rows?: number
    chosen: number
    onpick: (attempt: number) => void
  }
  const { results, count, rows = 8, chosen, onpick }: Props = $props()

  const columns = $derived(Math.ceil(count / rows))
  const corner = (index: number) => `M${Math.floor(index / rows)} ${index % rows}`

  /** One path for all the marks of a kind, since hundreds of elements would hold up the first step. */
  const marks = (won: boolean, shape: string) =>
    results.flatMap((result, index) => (result === won ? corner(index) + shape : [])).join('')

  const unplayed = $derived(
    Array.from(
      { length: count - results.length },
      (_, index) => `${corner(results.length + index)}m.35.35h.3v.3h-.3z`,
    ).join(''),
  )

  function onpointerdown({
    currentTarget,
    clientX,
    clientY,
  }: PointerEvent & { currentTarget: SVGSVGElement }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
      currentTarget.getScreenCTM()?.inverse(),
    )
    const index = Math.floor(x) * rows + Math.floor(y)
    if (y >= 0 && y < rows && index >= 0 && index < count) onpick(index)
  }
</script>

<!-- The buttons beside it do the same from the keyboard. -->
<svg viewBox="0 0 {columns} {rows}" aria-hidden="true" data-testid="results" {onpointerdown}>
  <path class="won" d={marks(true, 'm.1.1h.8v.8h-.8z')} />
  <path class="lost" d={marks(false, 'm.22.22.56.56m0-.56-.56.56')} />
  <path class="unplayed" d={unplayed} />
  <path class="chosen" d="{corner(chosen)}h1v1h-1z" />
</svg>

<style>
  svg {
    width: 100%;
    height: 100%;
    overflow: visible;
    cursor: pointer;
  }

  .won {
    fill: color-mix(in srgb, var(--green) 35%, var(--panel));
  }

  .lost {
    stroke: var(--red);
    stroke-linecap: round;
    stroke-width: 0.28;
  }

  .unplayed {
    fill: var(--line-strong);
  }

  .chosen {
    fill: none;
    stroke: var(--text);
    stroke-width: 0.22;
  }
</style>
