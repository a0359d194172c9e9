<script lang="ts">
  import { on } from 'svelte/events'
  import { devicePixelRatio } from 'svelte/reactivity/window'
  import type { Event, View } from '../../../../games/escape/rules'
  import { describeBoard } from '../../../../games/escape/words'
  import { client } from '../../../bridge/client.svelte'
  import { display } from '../../../ui/display.svelte'
  import type { Measures } from '../layout'
  import { Painter, type Aids } from './painter'
  import { motionOf, stillScene, type Motion, type BoardMoment } from './scene'
  import { DrawingKit } from './drawing-kit'

  interface Props {
    view: View
    events: readonly Event[]
    moveMs: number
    measures: Measures
    aids: Aids
  }
  const { view, events, moveMs, measures, aids }: Props = $props()

  // Plain values, so that a new view of the same room does not lay its floor again.
  const { rows, columns, look } = $derived(view)
  const plan = $derived(view.tiles.join())
  const [exitRow, exitColumn] = $derived(view.exit)
  const styling = $derived(`${display.theme} ${client.preferences.textSize}`)
  const scene = $derived(stillScene(view))

  /** A reset of the graphics card empties every canvas, the sprites too. */
  let resets = $state(0)
  let painter = $state.raw<Painter>()

  function prepare(canvas: HTMLCanvasElement) {
    const brush = canvas.getContext('2d', { alpha: false })
    if (!brush) return
    const kit = new DrawingKit(canvas, measures, devicePixelRatio.current ?? 1)
    const room = {
      rows,
      columns,
      look,
      tiles: plan.split(','),
      exit: [exitRow, exitColumn] as const,
    }
    painter = new Painter(brush, kit, room)
    return on(canvas, 'contextrestored', () => resets++)
  }

  let before: BoardMoment | undefined
  let turn: { events: readonly Event[]; motion?: Motion; began: number } | undefined

  $effect(() => {
    if (events !== turn?.events) {
      const moves = events.length > 0 && !display.still
      const motion = moves ? motionOf(before ?? scene, scene, events, moveMs) : undefined
      turn = { events, motion, began: performance.now() }
    }
    before = scene
    // Read here, since a frame's callback is no part of the effect.
    const [drawer, shown, end, helps] = [painter, view, scene, aids]
    const { motion, began } = turn

    let frame = 0
    function paint() {
      const moment = motion?.(performance.now() - began)
      drawer?.paint(shown, moment ?? end, helps)
      if (moment) frame = requestAnimationFrame(paint)
    }
    // A new painter has emptied the canvas, so it cannot wait for the next frame.
    if (motion && drawer?.hasPainted) frame = requestAnimationFrame(paint)
    else paint()
    return () => cancelAnimationFrame(frame)
  })
</script>

<div role="img" aria-label={describeBoard(view)}>
  {#key `${styling} ${look} ${resets}`}
    <canvas {@attach prepare}>
      <!-- Never shown: a list of what is drawn, by which tests find it. -->
      {#each scene.pieces as piece (piece.id)}
        <i data-piece={piece.look} data-at={piece.at.join()} data-heading={piece.heading}></i>
      {/each}
      {#each [{ tile: 'exit', at: view.exit }, ...view.things] as { tile, at }, index (index)}
        <i data-piece={tile} data-at={at.join()}></i>
      {/each}
      {#each aids.danger as { at }, index (index)}<i data-danger={at.join()}></i>{/each}
    </canvas>
  {/key}
</div>

<style>
  div,
  canvas {
    display: block;
    width: 100%;
    height: 100%;
  }
</style>
