<script lang="ts">
  import type { Drawing } from './drawing'
  import Marks from './Marks.svelte'
  import { transformOf, type PoseName } from './poses'

  // A drawing in one pose, on its shadow. The `--unit` round it says how large it is drawn.
  interface Props {
    drawing: Drawing
    pose?: PoseName
    facing?: 'left' | 'right'
  }
  const { drawing, pose = 'ready', facing = 'right' }: Props = $props()
  const { width, height } = $derived(drawing)
</script>

<svg
  viewBox="{-width / 2} {-height} {width} {height}"
  style:width="calc({width} * var(--unit))"
  style:height="calc({height} * var(--unit))"
  aria-hidden="true"
>
  <g transform="scale({facing === 'left' ? -1 : 1} -1)">
    <ellipse rx={width * 0.44} ry={7 + width / 40} opacity="0.42" />
    <g data-whole style:transform={transformOf(pose)}><Marks marks={drawing.marks} {pose} /></g>
  </g>
</svg>

<style>
  svg {
    display: block;
    overflow: visible;
    stroke-linecap: round;
    stroke-linejoin: round;
    pointer-events: none;
  }
</style>
