<script lang="ts">
  import type { View } from '../../../games/escape/rules'
  import { describeLegend } from '../../../games/escape/words'
  import Glyph from '../../ui/Glyph.svelte'
  import { LOOKS } from './looks'

  const { view }: { view: View } = $props()
</script>

<section class="panel">
  <h2 class="label">In the room</h2>
  <ul>
    {#each describeLegend(view) as { kind, text } (kind + text)}
      <li>
        <Glyph look={LOOKS[kind]} size="calc(0.7rem + var(--fixed-rem))" />
        <p><strong>{kind}.</strong> <span class="soft">{text}</span></p>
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
