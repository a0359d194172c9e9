<script lang="ts">
  import type { View } from '../../../games/escape/rules'
  import { counted } from '../../../base/words'
  import Bar from '../../ui/Bar.svelte'
  import Glyph from '../../ui/Glyph.svelte'
  import { LOOKS } from './looks'

  const { torch, keys }: Pick<View, 'torch' | 'keys'> = $props()
</script>

{#if torch}
  <h2 class="label">Torch · {counted(torch.left, 'turn')} left</h2>
  <Bar
    label="Torch"
    value={torch.left}
    most={torch.whole}
    colour="linear-gradient(90deg, var(--ember), var(--gold))"
  />
{/if}
{#if keys > 0}<p><Glyph look={LOOKS.key} /> {counted(keys, 'key')}</p>{/if}

<style>
  h2,
  p {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    margin-block: var(--space-2) var(--space-1);
  }

  @container page (width < 46rem) or (height < 29rem) {
    h2,
    p {
      margin-block: var(--space-1);
      font-size: var(--size-label);
      line-height: 1.1;
    }
  }
</style>
