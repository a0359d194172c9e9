<script lang="ts">
  import type { View } from '../../games/escape/rules'
  import { cellTransform } from './layout'
  import Glyph from '../common/Glyph.svelte'
  import { LOOKS } from './looks'

  const { view }: { view: View } = $props()
  const beats = $derived(
    new Map(view.enemies.flatMap(({ beat }) => beat.map((at) => [at.join(), at]))),
  )
</script>

{#each beats as [key, at] (key)}<div style:transform={cellTransform(at)}><i></i></div>{/each}
{#each view.things as { tile, at } (at.join())}
  <div class={tile} style:transform={cellTransform(at)} data-piece={tile} data-at={at.join()}>
    <Glyph
      look={LOOKS[tile]}
      size="calc(var(--cell) * {tile === 'door' || tile === 'spikes' ? 0.85 : 0.7})"
    />
  </div>
{/each}

<style>
  div {
    position: absolute;
    display: grid;
    place-content: center;
    width: var(--cell);
    height: var(--cell);
  }

  i {
    width: calc(var(--cell) * 0.13);
    height: calc(var(--cell) * 0.13);
    border-radius: 50%;
    background: var(--steel);
    opacity: 0.55;
  }

  .key,
  .potion {
    background: radial-gradient(
      closest-side,
      color-mix(in srgb, var(--text) 16%, transparent),
      transparent
    );
  }
</style>
