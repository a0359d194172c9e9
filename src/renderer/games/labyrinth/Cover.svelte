<script lang="ts">
  import type { View } from '../../../games/labyrinth/view'
  import Backdrop from './Backdrop.svelte'
  import Glyph from '../../ui/Glyph.svelte'
  import { ENEMY_LOOKS, HERO_LOOKS } from './looks'

  const { view }: { view?: View } = $props()
  const heroClass = $derived(view?.stage === 'quest' ? view.hero.class : 'warrior')
</script>

<Backdrop kind="boss" />
<div class="cast">
  <Glyph look={HERO_LOOKS[heroClass]} size="min(26cqw, 36cqh)" />
  <div><Glyph look={ENEMY_LOOKS.dragon} size="min(54cqw, 70cqh)" /></div>
</div>

<style>
  .cast {
    position: absolute;
    inset: 0 0 16%;
    display: flex;
    align-items: end;
    justify-content: space-evenly;
    container-type: size;
  }

  .cast div {
    display: flex;
    filter: drop-shadow(0 0 1.5rem color-mix(in srgb, var(--red) 60%, transparent));
    scale: -1 1;
  }
</style>
