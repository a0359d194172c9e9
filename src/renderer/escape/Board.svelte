<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { Event, View } from '../../games/escape/rules'
  import { describeBoard } from '../../games/escape/words'
  import type { Heading } from '../../games/kit/grid'
  import { display } from '../common/display.svelte'
  import { cellTransform, measure, placePieces, type Measures } from './layout'
  import { LOOKS } from './looks'
  import { paintFloor } from './paint-floor'
  import Things from './Things.svelte'
  import Token from './Token.svelte'

  interface Props {
    view: View
    /** Of the turn just played. */
    events?: readonly Event[]
    /** How long a piece takes to move, where no key waits for it. */
    moveMs?: number
    /** Drawn on the floor, under the pieces. */
    ground?: Snippet<[Measures]>
    /** Drawn above the pieces. */
    children?: Snippet
  }
  const { view, events = [], moveMs, ground, children }: Props = $props()

  let width = $state(0)
  let height = $state(0)
  // Plain values, so that a new view of the same room does not repaint it.
  const { rows, columns } = $derived(view)
  const plan = $derived(view.tiles.join())
  const measures = $derived(measure({ rows, columns }, width, height))
  const pieces = $derived(placePieces(view))

  function bounceOf(index: number): Heading | undefined {
    for (const event of events) {
      if (event.type === 'enemy-bounced' && event.enemy === index) return event.heading
      if (event.type === 'player-bounced' && index === view.enemies.length) return event.heading
    }
    return undefined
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
      data-testid="board"
      data-size="{rows}x{columns}"
    >
      <div class="room" role="img" aria-label={describeBoard(view)}>
        {#key display.theme}
          <canvas
            {@attach (canvas) =>
              paintFloor(canvas, { rows, columns, tiles: plan.split(',') }, measures)}
          ></canvas>
        {/key}
        <div class="floor">
          <div
            class="exit"
            style:transform={cellTransform(view.exit)}
            data-piece="exit"
            data-at={view.exit.join()}
          >
            <LOOKS.exit.Icon />
          </div>
          <Things {view} />
          <div
            class={['torchlight', { out: view.health === 0 || view.torch?.left === 0 }]}
            style:transform={cellTransform(view.player.at)}
          ></div>
        </div>
      </div>
      <div class="floor">
        {@render ground?.(measures)}
        <div aria-hidden="true">
          {#each pieces as piece, index (index)}
            <Token
              {piece}
              {moveMs}
              turn={events.length > 0 && events}
              bounce={bounceOf(index)}
              fallen={piece.look === 'player' && view.health === 0}
            />
          {/each}
        </div>
        {@render children?.()}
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

  .room {
    position: absolute;
    inset: 0;
    overflow: hidden;
  }

  canvas {
    width: 100%;
    height: 100%;
  }

  .floor {
    position: absolute;
    inset: var(--wall);
  }

  .exit,
  .torchlight {
    position: absolute;
    width: var(--cell);
    height: var(--cell);
  }

  .exit {
    display: grid;
    place-content: center;
    border-radius: 8%;
    background: radial-gradient(
      circle at 50% 65%,
      color-mix(in srgb, var(--teal) 55%, var(--ink)),
      color-mix(in srgb, var(--teal) 16%, var(--ink)) 70%
    );
    box-shadow:
      inset 0 0 0 max(1px, var(--cell) * 0.02) var(--teal),
      0 0 max(1rem, var(--cell) * 0.5) color-mix(in srgb, var(--teal) 45%, transparent);
    color: var(--teal);
    font-size: calc(var(--cell) * 0.88);
  }

  .torchlight {
    transition:
      transform 80ms ease-out,
      opacity 0.8s;
    will-change: transform;
  }

  .torchlight::before {
    content: '';
    position: absolute;
    inset: min(var(--cell) * -1.4, -4rem);
    background: radial-gradient(
      closest-side,
      color-mix(in srgb, var(--ember) 34%, transparent),
      color-mix(in srgb, var(--ember) 12%, transparent) 55%,
      transparent
    );
  }

  .torchlight.out {
    opacity: 0;
  }
</style>
