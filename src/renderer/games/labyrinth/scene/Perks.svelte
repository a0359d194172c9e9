<script lang="ts">
  import type { QuestView } from '../../../../games/labyrinth/view'
  import { describePerk, nameOf } from '../../../../games/labyrinth/words'
  import Glyph from '../../../ui/Glyph.svelte'
  import { THEME_LOOKS } from '../fight-looks'

  const { view }: { view: QuestView } = $props()
</script>

{#if view.perks.length > 0}
  <ul aria-label="Perks">
    {#each view.perks as perk (perk.id)}
      <li title={describePerk(perk, view.resource)}>
        <Glyph look={THEME_LOOKS[perk.theme]} size="1.1em" />{nameOf(perk.id)}
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }

  li {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    padding: 0 var(--space-2);
    border: 1px solid var(--line);
    border-radius: 1rem;
    background: var(--bar);
    font-size: var(--size-label);
    white-space: nowrap;
  }
</style>
