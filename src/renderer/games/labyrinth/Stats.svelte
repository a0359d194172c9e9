<script lang="ts">
  import Sword from '~icons/game-icons/broadsword'
  import Heart from '~icons/game-icons/hearts'
  import Shield from '~icons/game-icons/shield'
  import Glyph from '../../ui/Glyph.svelte'
  import { look } from '../../ui/look'

  const { health, attack, defence }: { health: number; attack: number; defence: number } = $props()
  const stats = $derived([
    { name: 'Health', value: health, look: look(Heart, 'red') },
    { name: 'Attack', value: attack, look: look(Sword, 'text-soft') },
    { name: 'Defence', value: defence, look: look(Shield, 'text-soft') },
  ])
</script>

<span class="stats">
  {#each stats as { name, value, look } (name)}
    <span class="stat">
      <Glyph {look} size="calc(1.3 * var(--fixed-rem))" />
      <span><strong>{value}</strong> <small class="soft">{name}</small></span>
    </span>
  {/each}
</span>

<style>
  .stats,
  .stat {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
  }

  strong,
  small {
    display: block;
    line-height: 1.1;
  }

  strong {
    font-size: 1.15rem;
  }

  small {
    font-size: var(--size-label);
  }

  .stats {
    container: stats / inline-size;
  }

  @container stats (width < 13rem) {
    .stat > :global([aria-hidden]) {
      display: none;
    }

    strong {
      font-size: 1rem;
    }
  }
</style>
