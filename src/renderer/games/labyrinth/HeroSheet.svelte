<script lang="ts">
  import type { QuestView } from '../../../games/labyrinth/view'
  import { CLASS_NAMES, ITEM_NAMES } from '../../../games/labyrinth/words'
  import Bar from '../../ui/Bar.svelte'
  import Glyph from '../../ui/Glyph.svelte'
  import { THEME_LOOKS } from './fight-looks'
  import { ITEM_LOOKS } from './looks'
  import { SLOTS, slotsOf } from './pack'
  import Stats from './Stats.svelte'

  interface Props {
    view: QuestView
    onopen?: () => void
    ondetails?: () => void
  }
  const { view, onopen, ondetails }: Props = $props()
  const { hero } = $derived(view)
  const stacks = $derived(slotsOf(view))
</script>

<section class="panel" aria-label="Character">
  <header>
    <h2 class="label">{CLASS_NAMES[hero.class]} · level {hero.level}</h2>
    <span class="soft">{hero.experience} / {hero.experienceNeeded} XP</span>
  </header>
  <Bar
    label="Experience"
    value={hero.experience}
    most={hero.experienceNeeded}
    colour="var(--gold)"
    thin
  />
  <Stats health={hero.health} attack={hero.attack} defence={hero.defence} />
  <button class="slots" disabled={!onopen} onclick={onopen}>
    <span class="unseen">Open the inventory</span>
    {#each { length: SLOTS }, index (index)}
      {const stack = $derived(stacks[index])}
      <span
        class={['slot', { worn: stack?.worn }]}
        aria-hidden="true"
        title={stack && ITEM_NAMES[stack.item]}
      >
        {#if stack}<Glyph look={ITEM_LOOKS[stack.item]} size="calc(1.6 * var(--fixed-rem))" />{/if}
        {#if stack && stack.count > 1}<small>{stack.count}</small>{/if}
      </span>
    {/each}
  </button>
  {#if view.adventure && ondetails}
    <button class="button small perks" onclick={ondetails}>
      Skills and perks
      {#each view.perks as { id, theme } (id)}<Glyph look={THEME_LOOKS[theme]} size="1em" />{/each}
    </button>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: space-between;
    gap: var(--space-2);
  }

  header {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    column-gap: var(--space-2);
    font-size: var(--size-label);
  }

  .slots {
    position: relative;
    display: grid;
    grid-template-columns: repeat(6, minmax(0, 1fr));
    gap: var(--space-1);
  }

  .perks {
    flex-wrap: wrap;
    gap: 0 var(--space-1);
    font-size: var(--size-small);
  }

  button:disabled {
    cursor: default;
  }

  .slot {
    position: relative;
    display: grid;
    place-items: center;
    height: calc(2.4 * var(--fixed-rem));
    border: 1px solid var(--line);
    border-radius: var(--radius-small);
    background: var(--well);
  }

  .worn {
    border: 3px double var(--gold);
  }

  small {
    position: absolute;
    right: 0.2em;
    bottom: -0.1em;
    font-weight: 700;
  }
</style>
