<script lang="ts">
  const { cells }: { cells: readonly (readonly string[])[] } = $props()

  /** One path for each colour, since a pack may hold 200 maps of 1,600 cells. */
  const paths = $derived.by(() => {
    const byColour: Record<string, string> = {}
    for (const [y, row] of cells.entries()) {
      for (const [x, colour] of row.entries())
        byColour[colour] = `${byColour[colour] ?? ''}M${x} ${y}h.92v.92h-.92z`
    }
    return Object.entries(byColour)
  })
</script>

<svg
  class="night"
  viewBox="0 0 {Math.max(1, ...cells.map((row) => row.length))} {cells.length}"
  aria-hidden="true"
>
  {#each paths as [colour, d] (colour)}<path {d} style:fill="var(--{colour})" />{/each}
</svg>

<style>
  svg {
    width: 100%;
    height: calc(6 * var(--fixed-rem));
  }
</style>
