<script lang="ts">
  import type { EnemyView, QuestView } from '../../../../games/labyrinth/view'
  import { describeIntent, describeOutlook, INTENT_ADVICE } from '../../../../games/labyrinth/words'
  import Glyph from '../../../ui/Glyph.svelte'
  import { INTENT_LOOKS } from '../fight-looks'

  const { enemy, view }: { enemy: EnemyView; view: QuestView } = $props()
  const { kind } = $derived(enemy.move)
</script>

<p
  class={{ great: kind === 'heavy', harmless: enemy.damage === 0 }}
  style:--colour={INTENT_LOOKS[kind].colour}
  title={view.adventure ? INTENT_ADVICE[kind] : undefined}
  data-testid="intent"
>
  <Glyph look={INTENT_LOOKS[kind]} size="1.5em" /><span>
    <strong>Next: {describeIntent(enemy, view.stance)}</strong>
    {#each describeOutlook(enemy, view) as line (line)}<small>{line}</small>{/each}
  </span>
</p>

<style>
  p {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-1) var(--space-3);
    border: 2px solid var(--colour);
    border-radius: var(--radius);
    background: var(--bar);
    line-height: 1.15;
  }

  span {
    display: grid;
  }

  small {
    color: var(--text-soft);
  }

  .great {
    --text-soft: var(--ink);
    background: var(--ember);
    box-shadow: 0 0 1.5rem var(--ember);
    color: var(--ink);
  }

  .great > :global([aria-hidden]) {
    --ember: var(--ink);
  }

  .harmless {
    border-style: dashed;
  }

  @container scene (width < 36rem) or (height < 19rem) {
    p {
      padding-inline: var(--space-2);
      line-height: 1.1;
    }
  }

  @container scene (height < 13rem) {
    p {
      padding: 0 var(--space-1);
      font-size: var(--size-label);
      line-height: 1;
    }

    p > :global([aria-hidden]) {
      display: none;
    }
  }
</style>
