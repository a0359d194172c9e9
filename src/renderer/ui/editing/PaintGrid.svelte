<!-- @component Lies over a game's picture of a map, and takes the pointer and the keys that paint it. -->
<script lang="ts">
  import { clamp } from 'es-toolkit'
  import type { Cell, Size } from '../../../games/kit/grid'
  import type { Brush } from './brush.svelte'
  import type { Tool } from './level-kit'

  interface Props extends Size {
    brush: Pick<Brush, 'tools' | 'tool' | 'press' | 'drag'>
    /** What is on a cell, for a screen reader. */
    describe: (cell: Cell) => string
    trail?: readonly Cell[]
  }
  const { rows, columns, brush, describe, trail = [] }: Props = $props()

  const helpId = $props.id()

  const ARROWS: Record<string, Cell> = {
    ArrowUp: [-1, 0],
    ArrowDown: [1, 0],
    ArrowLeft: [0, -1],
    ArrowRight: [0, 1],
  }
  const inside = ([row, column]: Cell): Cell => [
    clamp(row, 0, rows - 1),
    clamp(column, 0, columns - 1),
  ]

  let wanted = $state.raw<Cell>([0, 0])
  const cursor = $derived(inside(wanted))
  let dragged: Tool | undefined

  type Pointing = PointerEvent & { currentTarget: HTMLElement }

  function cellUnder({ clientX, clientY, currentTarget }: Pointing): Cell {
    const { left, top, width, height } = currentTarget.getBoundingClientRect()
    const [down, across] = [(clientY - top) / height, (clientX - left) / width]
    return inside([Math.floor(down * rows), Math.floor(across * columns)])
  }

  function onpointerdown(event: Pointing) {
    if (!event.isPrimary) return
    event.currentTarget.setPointerCapture(event.pointerId)
    dragged = event.button === 2 ? brush.tools[0] : brush.tool
    brush.press((wanted = cellUnder(event)), dragged)
  }

  function onpointermove(event: Pointing) {
    if (!event.isPrimary) return
    const [from, to] = [cursor, cellUnder(event)]
    const steps = Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]))
    if (steps > 0) wanted = to
    // A quick hand crosses several cells between two events.
    for (let step = 1; dragged && step <= steps; step++) {
      const along = (axis: 0 | 1) =>
        Math.round(from[axis] + ((to[axis] - from[axis]) * step) / steps)
      brush.drag([along(0), along(1)], dragged)
    }
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey || event.altKey) return
    const { key, shiftKey } = event
    const arrow = ARROWS[key]
    const typed = brush.tools.find((tool) => tool.key === key.toUpperCase())
    if (arrow) {
      wanted = inside([cursor[0] + arrow[0], cursor[1] + arrow[1]])
      if (shiftKey) brush.drag(cursor)
    } else if (key === 'Delete' || key === 'Backspace') {
      brush.press(cursor, brush.tools[0])
    } else if (typed ?? [' ', 'Enter'].includes(key)) {
      brush.tool = typed ?? brush.tool
      brush.press(cursor)
    } else {
      return
    }
    event.preventDefault()
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
<div
  role="application"
  aria-label="Map to paint"
  aria-describedby={helpId}
  tabindex="0"
  data-size="{rows}x{columns}"
  {onpointerdown}
  {onpointermove}
  onlostpointercapture={() => (dragged = undefined)}
  oncontextmenu={(event) => event.preventDefault()}
  {onkeydown}
>
  <svg viewBox="0 0 {columns} {rows}" preserveAspectRatio="none" aria-hidden="true">
    <polyline points={trail.flatMap(([row, column]) => [column + 0.5, row + 0.5]).join(' ')} />
    <rect x={cursor[1]} y={cursor[0]} width="1" height="1" rx="0.1" />
  </svg>
  <p id={helpId} hidden>
    The arrows move. Space paints, Delete erases, and a piece’s letter puts it down.
  </p>
  <p class="unseen" aria-live="polite">
    Row {cursor[0] + 1}, column {cursor[1] + 1}: {describe(cursor)}
  </p>
</div>

<style>
  div,
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  div {
    cursor: crosshair;
    touch-action: none;
  }

  polyline {
    fill: none;
    stroke: var(--sun);
    stroke-dasharray: 0 0.2;
    stroke-linecap: round;
    stroke-width: 0.08;
  }

  rect {
    visibility: hidden;
    fill: rgb(255 255 255 / 0.18);
    stroke: var(--chalk);
    stroke-width: 3px;
    vector-effect: non-scaling-stroke;
  }

  div:is(:hover, :focus-visible) rect {
    visibility: visible;
  }
</style>
