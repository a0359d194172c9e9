<script lang="ts">
  import type { Hero } from '../../../games/labyrinth/hero'
  import { ending } from '../../../games/labyrinth/words'
  import Sparks from '../../ui/Sparks.svelte'
  import { APP } from '../../ui/input/controls'
  import Key from '../../ui/input/Key.svelte'
  import { onControl } from '../../ui/input/live-controls'
  import { CONTROLS } from './controls'
  import Glyph from '../../ui/Glyph.svelte'
  import Figure from './art/Figure.svelte'
  import { drawingOf } from './art/gallery'
  import Picture from './art/Picture.svelte'
  import type { Act } from './art/poses'
  import { ITEM_LOOKS } from './looks'

  const { hero, onend }: { hero: Pick<Hero, 'name' | 'class'>; onend: () => void } = $props()
  const lines = $derived(ending(hero.name))

  const SHOT_MS = 3800
  const THROES: Act[] = [
    { does: 'flinch', at: 100 },
    { does: 'cast', at: 600 },
    { does: 'strike', at: 1200 },
    { does: 'flinch', at: 1800 },
  ]
  let shot = $state(0)

  $effect(() => {
    const next = shot + 1
    const timer = setTimeout(() => (next < lines.length ? (shot = next) : onend()), SHOT_MS)
    return () => clearTimeout(timer)
  })

  onControl(CONTROLS.skip, () => onend(), { pad: 'after-a-pause' })
  // Going back skips the ending, and does not leave the game.
  onControl(APP.back, () => onend())
</script>

<section
  class={['cutscene night', { dawn: shot === 2 }]}
  aria-label="The ending"
  style:--shot="{SHOT_MS}ms"
>
  <div class="picture">
    {#if shot === 0}
      <div class="dragon">
        <Figure drawing={drawingOf('dragon')} facing="left" stance="fallen" acts={THROES} />
      </div>
    {:else if shot === 1}
      <div class="scale"><Glyph look={ITEM_LOOKS['dragon-scale']} size="30vh" /></div>
      <Sparks count={60} />
    {:else}
      <div class="gate"><Picture drawing={drawingOf('gate')} /></div>
      <div class="hero"><Figure drawing={drawingOf(hero.class)} stance="cheer" /></div>
    {/if}
  </div>
  <div aria-live="polite">
    {#key shot}<p class="title">{lines[shot]}</p>{/key}
  </div>
  <button class="button" onclick={onend}>Skip <Key control={CONTROLS.skip} /></button>
</section>

<style>
  .cutscene {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template-rows: minmax(0, 1fr) minmax(4rem, auto) auto;
    justify-items: center;
    padding: var(--space-5);
    overflow: hidden;
    background: radial-gradient(
      closest-side at 50% 42%,
      color-mix(in srgb, var(--red) 30%, var(--bar)),
      var(--bar)
    );
  }

  .dawn {
    background: radial-gradient(
      45% 55% at 50% 42%,
      var(--text),
      var(--gold) 35%,
      var(--ember) 60%,
      var(--bar)
    );
    animation: appear 1.5s;
  }

  .picture {
    position: relative;
    display: grid;
    place-items: center;
  }

  .picture > div {
    display: flex;
    grid-area: 1 / 1;
  }

  p {
    text-align: center;
    text-shadow: 0 0 0.5em var(--bar);
    animation: appear 1s;
  }

  .dragon {
    --unit: calc(52vh / 340);
  }

  .gate {
    --unit: calc(52vh / 235);
  }

  .scale {
    filter: drop-shadow(0 0 3rem var(--ember));
    animation: lift var(--shot) ease-out;
  }

  .hero {
    --unit: calc(28vh / 215);
    margin-top: 30vh;
    animation: leave var(--shot) ease-out;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }

  @keyframes lift {
    from {
      transform: translateY(40%) scale(0.4);
    }
  }

  @keyframes leave {
    from {
      transform: translateY(25%) scale(1.6);
    }
  }
</style>
