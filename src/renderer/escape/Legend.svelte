<script lang="ts">
  import type { View } from '../../games/escape/rules'
  import { describeDamage, describeHabit, describeThing } from '../../games/escape/words'
  import Glyph from '../common/Glyph.svelte'
  import { LOOKS } from './looks'

  const { view }: { view: View } = $props()

  // Alike things share a line.
  const lines = $derived(
    new Map([
      ...view.enemies.map(
        (enemy) => [`${describeDamage(enemy)}. ${describeHabit(enemy)}.`, enemy.kind] as const,
      ),
      ...view.things.map(({ tile }) => [describeThing(tile, view), tile] as const),
    ]),
  )
</script>

<section class="panel">
  <h2 class="label">In the room</h2>
  <ul>
    {#each lines as [words, look] (words)}
      <li>
        <Glyph look={LOOKS[look]} size="calc(0.7rem + var(--fixed-rem))" />
        <p><strong>{look}.</strong> <span class="soft">{words}</span></p>
      </li>
    {/each}
  </ul>
</section>

<style>
  li {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    margin-top: var(--space-2);
    font-size: var(--size-small);
    line-height: 1.25;
  }

  strong {
    text-transform: capitalize;
  }
</style>
