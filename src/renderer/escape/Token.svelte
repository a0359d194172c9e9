<script lang="ts">
  import { untrack } from 'svelte'
  import type { Heading } from '../../games/kit/grid'
  import { animate } from '../common/motion'
  import { DIRECTIONS, type PlacedPiece } from './layout'
  import { LOOKS } from './looks'

  interface Props {
    piece: PlacedPiece
    /** Changes with each turn that is to be animated. */
    turn: unknown
    /** The wall that it ran into on that turn. */
    bounce: Heading | undefined
    fallen: boolean
    moveMs?: number
  }

  /** Over before a held key repeats: a key that lands in an animation is shown a frame later. */
  const MOVE_MS = 80

  const { piece, turn, bounce, fallen, moveMs = MOVE_MS }: Props = $props()
  const { Icon, colour } = $derived(LOOKS[piece.look])

  const transformOf = ({ x, y, scale }: PlacedPiece) =>
    `translate(${x * 100}%, ${y * 100}%) scale(${scale})`

  let before = untrack(() => piece)

  function move(element: HTMLElement) {
    const turnPlayed = Boolean(turn)
    untrack(() => {
      const places = [before, piece]
      if (bounce) {
        const { x, y } = DIRECTIONS[bounce]
        places.splice(1, 0, { ...piece, x: piece.x + x * 0.22, y: piece.y + y * 0.22 })
      }
      const keyframes = turnPlayed ? places.map((place) => ({ transform: transformOf(place) })) : []
      animate(element, keyframes, moveMs)
    })
  }

  $effect(() => {
    before = piece
  })
</script>

<div
  class="place"
  style:transform={transformOf(piece)}
  style:--colour={colour}
  data-piece={piece.look}
  data-at={piece.at.join()}
  data-heading={piece.heading}
  {@attach move}
>
  <div class={['token', piece.look, { fallen }]}>
    {#if piece.heading}<div
        class="heading"
        style:rotate="{DIRECTIONS[piece.heading].degrees}deg"
      ></div>{/if}
    <div class="disc"><Icon /></div>
  </div>
</div>

<style>
  .place {
    position: absolute;
    width: var(--cell);
    height: var(--cell);
    pointer-events: none;
    will-change: transform;
  }

  .token {
    /* In a large room a piece outgrows its cell, or it could not be told from the others. */
    --side: max(var(--cell) * 0.68, 1.15rem);
    position: absolute;
    inset: calc((var(--cell) - var(--side)) / 2);
    font-size: var(--side);
  }

  .disc {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    border-radius: 50%;
    background: radial-gradient(
      circle at 35% 25%,
      color-mix(in srgb, var(--colour) 55%, white),
      var(--colour) 55%
    );
    box-shadow:
      0 0.06em 0 color-mix(in srgb, var(--colour) 45%, black),
      0 0.12em 0.14em rgb(0 0 0 / 0.5);
    color: var(--ink);
    font-size: 1em;
  }

  .disc :global(svg) {
    font-size: 0.7em;
  }

  /* Each kind has its own outline as well as its own colour. */
  .monster .disc {
    border-radius: 24%;
  }

  .guard .disc {
    border-radius: 12% 12% 50% 50%;
  }

  .hunter .disc {
    border-radius: 50% 8%;
  }

  .bug .disc {
    inset: 5%;
    border-radius: 50% 50% 50% 50% / 62% 62% 38% 38%;
  }

  .heading {
    position: absolute;
    inset: min(-0.24em, -0.4rem);
    /* A layer of its own, so that turning does not draw the piece again. */
    will-change: transform;
  }

  .heading::before,
  .heading::after {
    content: '';
    position: absolute;
    inset: 0 0 auto;
    width: max(0.32em, 0.55rem);
    height: max(0.18em, 0.35rem);
    margin: auto;
    background: var(--colour);
    clip-path: polygon(50% 0, 100% 100%, 0 100%);
  }

  /* An outline, which keeps it clear of the gate. */
  .heading::before {
    background: var(--ink);
    scale: 1.4;
    translate: 0 -8%;
  }

  .fallen .disc {
    filter: grayscale(1);
    rotate: 80deg;
    transition: 0.5s 0.15s;
  }

  .fallen .heading {
    display: none;
  }
</style>
