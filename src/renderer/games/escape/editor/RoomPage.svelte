<script lang="ts">
  import { LIMITS } from '../../../../games/escape/words'
  import type { Size } from '../../../../games/kit/grid'
  import { Brush } from '../../../ui/editing/brush.svelte'
  import Count from '../../../ui/editing/Count.svelte'
  import MapPage from '../../../ui/editing/MapPage.svelte'
  import PaintGrid from '../../../ui/editing/PaintGrid.svelte'
  import Glyph from '../../../ui/Glyph.svelte'
  import Board from '../Board.svelte'
  import { LOOKS } from '../looks'
  import { describeCell, paint, resize, SIGNS, sizeOf, TOOLS } from './paint'
  import type { Props, Sign, ToolId } from './paint'

  const { level, sketch, proof, onchange }: Props = $props()
  const { rows, columns } = $derived(sizeOf(level))

  let sign = $state<Sign>('x')
  const brush = new Brush<ToolId>(TOOLS, 'wall', (tool, cell, stroke) =>
    onchange(paint(level, tool, cell, sign), stroke),
  )
  const setSize = (size: Partial<Size>) => onchange(resize(level, { rows, columns, ...size }))
</script>

<MapPage {brush}>
  {#snippet icon(tool)}
    {#if tool === 'floor' || tool === 'wall'}
      <span class="stone {tool}"></span>
    {:else}
      <Glyph look={LOOKS[tool]} size="calc(1.5 * var(--fixed-rem))" />
    {/if}
  {/snippet}
  {#snippet settings()}
    <Count label="Rows" value={rows} {...LIMITS.side} onset={(rows) => setSize({ rows })} />
    <Count
      label="Columns"
      value={columns}
      {...LIMITS.side}
      onset={(columns) => setSize({ columns })}
    />
  {/snippet}
  {#snippet toolSettings()}
    {#if brush.tool.id === 'plate' || brush.tool.id === 'gate'}
      <select aria-label="Sign" bind:value={sign}>
        {#each Object.entries(SIGNS) as [letter, name] (letter)}<option value={letter}>
            {name}
          </option>{/each}
      </select>
    {/if}
  {/snippet}
  <section aria-label="Preview">
    <Board view={sketch}>
      <PaintGrid
        {rows}
        {columns}
        {brush}
        trail={proof?.trail}
        describe={(cell) => describeCell(level, cell)}
      />
    </Board>
  </section>
</MapPage>

<style>
  section {
    display: grid;
  }

  .stone {
    width: 75%;
    height: 75%;
    border-radius: 15%;
    background: var(--stone);
  }

  .wall {
    background: var(--stone-block);
  }
</style>
