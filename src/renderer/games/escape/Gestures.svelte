<!-- @component A swipe on the board moves that way, and a tap moves towards the cell that was tapped. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import { on } from 'svelte/events'
  import type { Cell, Heading } from '../../../games/kit/grid'
  import { device } from '../../ui/input/device.svelte'
  import { cellAt, type Measures } from './layout'

  interface Props {
    player: Cell
    measures: Measures
    onmove: (heading: Heading) => void
    children: Snippet
  }
  const { player, measures, onmove, children }: Props = $props()

  /** A browser takes any shorter stroke for a tap. */
  const SWIPE_PX = 24

  let start: PointerEvent | undefined

  /** A slip could be fatal, so a stroke that lies as much one way as another is no move. */
  function moveAlong(x: number, y: number) {
    if (Math.abs(x) > 1.2 * Math.abs(y)) onmove(x > 0 ? 'east' : 'west')
    else if (Math.abs(y) > 1.2 * Math.abs(x)) onmove(y > 0 ? 'south' : 'north')
  }

  // A second finger makes it a pinch.
  function onpointerdown(event: PointerEvent) {
    start = event.isPrimary && event.pointerType !== 'mouse' ? event : undefined
  }

  function onpointerup({ clientX, clientY }: PointerEvent) {
    if (!start) return
    const [x, y] = [clientX - start.clientX, clientY - start.clientY]
    if (Math.hypot(x, y) >= SWIPE_PX) moveAlong(x, y)
  }

  /** Chromium would take a swipe for a fling, and the next tap only for stopping it. */
  const preventFlings = (element: HTMLElement) =>
    on(element, 'touchmove', (event) => event.touches.length === 1 && event.preventDefault(), {
      passive: false,
    })

  function onclick({ target, currentTarget, offsetX, offsetY }: MouseEvent) {
    if (!device.isTouch || target !== currentTarget) return
    const [row, column] = cellAt(offsetX, offsetY, measures)
    moveAlong(column - player[1], row - player[0])
  }
</script>

<div role="presentation" {onpointerdown} {onpointerup} {onclick} {@attach preventFlings}>
  {@render children()}
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    touch-action: pinch-zoom;
  }

  /* The wall counts too, since walking into it is the way to wait. */
  @media (any-pointer: coarse) {
    div::before {
      content: '';
      position: absolute;
      inset: calc(-1 * var(--wall) - var(--space-2));
    }
  }
</style>
