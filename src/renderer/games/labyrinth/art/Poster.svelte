<script lang="ts">
  import type { HeroClass } from '../../../../games/labyrinth/ids'
  import dragon from './figures/dragon'
  import mage from './figures/mage'
  import rogue from './figures/rogue'
  import warrior from './figures/warrior'
  import Picture from './Picture.svelte'
  import lair from './places/lair'
  import Scenery from './Scenery.svelte'

  // It names its pictures one by one, so that the home screen does not load the whole gallery.
  const { heroClass }: { heroClass: HeroClass } = $props()
</script>

<Scenery place={lair} />
<div>
  <Picture drawing={{ warrior, mage, rogue }[heroClass]} pose="guard" />
  <Picture drawing={dragon} pose="windUp" facing="left" />
</div>

<style>
  div {
    --unit: min(100cqw / 500, 100cqh / 370);
    position: absolute;
    inset: 0 0 14% 4%;
    display: flex;
    align-items: end;
    justify-content: safe center;
    container-type: size;
  }
</style>
