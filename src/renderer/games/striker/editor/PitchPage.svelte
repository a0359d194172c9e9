<script lang="ts">
  import type { Size } from '../../../../games/kit/grid'
  import { PITCH_LIMITS } from '../../../../games/striker/words'
  import { Brush } from '../../../ui/editing/brush.svelte'
  import Count from '../../../ui/editing/Count.svelte'
  import MapPage from '../../../ui/editing/MapPage.svelte'
  import { withEntry, type Drawing, type Props } from './level'
  import { paint, resize, sizeOf, TOOLS, type ToolId } from './paint'
  import PenaltyPage from './PenaltyPage.svelte'
  import PitchCanvas from './PitchCanvas.svelte'
  import ToolIcon from './ToolIcon.svelte'

  const props: Props = $props()
  const { level, sketch, onchange } = $derived(props)

  let chosen = $state(0)
  let pace = $state(1)
  const pitches = $derived(level.pitches ?? [])
  const index = $derived(Math.min(chosen, pitches.length - 1))
  const drawing = $derived(pitches[index])

  const redrawn = (changed: Drawing) => ({ ...level, pitches: pitches.with(index, changed) })

  const brush = new Brush<ToolId>(TOOLS, 'defender', (tool, cell, stroke) => {
    if (!drawing) return
    const painted = redrawn(paint(drawing, tool, cell, pace))
    // A team-mate is no use without a way to pass.
    onchange(tool === 'mate' ? withEntry(painted, 'passTo', true) : painted, stroke)
  })

  function setSize(size: Partial<Size>) {
    if (drawing) onchange(redrawn(resize(drawing, { ...sizeOf(drawing), ...size })))
  }

  function addKickOff() {
    if (!drawing) return
    chosen = pitches.length
    onchange({ ...level, pitches: [...pitches, drawing] })
  }
</script>

{#if drawing}
  {const { rows, columns } = $derived(sizeOf(drawing))}
  <MapPage {brush}>
    {#snippet icon(tool)}<ToolIcon {tool} />{/snippet}
    {#snippet settings()}
      <div class="actions kick-offs" role="group" aria-label="Kick-offs">
        <span class="soft">Kick-off</span>
        {#each pitches.keys() as place (place)}
          <button
            class="button small tab"
            aria-label="Kick-off {place + 1}"
            aria-pressed={place === index}
            onclick={() => (chosen = place)}
          >
            {place + 1}
          </button>
        {/each}
        <button
          class="button small"
          aria-label="Add a kick-off"
          title="Copies this one, for you to change. One program must score in them all."
          onclick={addKickOff}
        >
          + Add
        </button>
        {#if pitches.length > 1}
          <button
            class="button small quiet"
            aria-label="Remove kick-off {index + 1}"
            data-once
            onclick={() => onchange({ ...level, pitches: pitches.toSpliced(index, 1) })}
          >
            Remove
          </button>
        {/if}
      </div>
      <Count label="Rows" value={rows} {...PITCH_LIMITS.rows} onset={(rows) => setSize({ rows })} />
      <Count
        label="Columns"
        value={columns}
        {...PITCH_LIMITS.columns}
        onset={(columns) => setSize({ columns })}
      />
    {/snippet}
    {#snippet toolSettings()}
      {#if brush.tool.id === 'keeper'}
        <Count
          label="Ticks for each step (0 stands still)"
          value={drawing.keeperPace ?? 1}
          {...PITCH_LIMITS.pace}
          onset={(keeperPace) => onchange(redrawn({ ...drawing, keeperPace }))}
        />
      {:else if ['up', 'down', 'roamer'].includes(brush.tool.id)}
        <Count
          label="Ticks for each step"
          value={pace}
          min={1}
          max={PITCH_LIMITS.pace.max}
          onset={(ticks: number) => (pace = ticks)}
        />
      {/if}
    {/snippet}
    <PitchCanvas {drawing} view={sketch.views[index]} {brush} />
  </MapPage>
{:else}
  <PenaltyPage {...props} />
{/if}

<style>
  .kick-offs {
    flex: 1 1 auto;
    align-items: center;
    gap: var(--space-1);
  }
</style>
