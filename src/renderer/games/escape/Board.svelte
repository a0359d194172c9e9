<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { Event, View } from '../../../games/escape/rules'
  import { isCertain } from '../../../games/escape/words'
  import type { Cell } from '../../../games/kit/grid'
  import { percent } from '../../../base/words'
  import type { Aids } from './board/painter'
  import Picture from './board/Picture.svelte'
  import { cellAt, measure, type Measures } from './layout'

  interface Props extends Partial<Aids> {
    view: View
    /** Of the turn just played. */
    events?: readonly Event[]
    /** How long a piece takes to move, where no key waits for it. */
    moveMs?: number
    /** Laid over the floor. */
    children?: Snippet<[Measures]>
  }

  /** Over before a held key repeats: a key that lands in an animation is shown a frame later. */
  const MOVE_MS = 80

  const {
    view,
    events = [],
    moveMs = MOVE_MS,
    danger = [],
    arrows = false,
    advised,
    children,
  }: Props = $props()

  let width = $state(0)
  let height = $state(0)
  const { rows, columns } = $derived(view)
  const measures = $derived(measure({ rows, columns }, width, height))

  // A small cell has no room for its number, so the pointer asks for it.
  let pointed = $state.raw<Cell>()
  const warning = $derived(pointed && danger.find(({ at }) => at.join() === pointed?.join()))

  function onpointermove(event: PointerEvent & { currentTarget: HTMLElement }) {
    const { left, top } = event.currentTarget.getBoundingClientRect()
    pointed = cellAt(event.clientX - left, event.clientY - top, measures)
  }
</script>

<div class="space" bind:clientWidth={width} bind:clientHeight={height}>
  {#if width > 0 && height > 0}
    <div
      class="board night"
      style:--cell="{measures.cell}px"
      style:--wall="{measures.wall}px"
      style:width="{columns * measures.cell + 2 * measures.wall}px"
      style:height="{rows * measures.cell + 2 * measures.wall}px"
      data-look={view.look}
      data-testid="board"
      data-size="{rows}x{columns}"
    >
      <Picture {view} {events} {moveMs} {measures} aids={{ danger, arrows, advised }} />
      <!-- svelte-ignore a11y_no_static_element_interactions -->
      <div
        class="floor"
        data-testid="floor"
        title={warning && !isCertain(warning.chance) ? percent(warning.chance) : undefined}
        {onpointermove}
        onpointerdown={onpointermove}
      >
        {@render children?.(measures)}
      </div>
    </div>
  {/if}
</div>

<style>
  .space {
    position: relative;
    min-width: 0;
    min-height: 0;
    contain: size layout;
  }

  .board {
    position: absolute;
    inset: 0;
    margin: auto;
  }

  .floor {
    position: absolute;
    inset: var(--wall);
  }
</style>
