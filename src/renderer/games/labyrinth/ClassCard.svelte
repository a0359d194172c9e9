<script lang="ts">
  import type { ClassView, OpeningView } from '../../../games/labyrinth/view'
  import {
    CLASS_NAMES,
    describeSkill,
    describeTrait,
    SKILL_NAMES,
  } from '../../../games/labyrinth/words'
  import type { Control } from '../../ui/input/controls'
  import Key from '../../ui/input/Key.svelte'
  import Glyph from '../../ui/Glyph.svelte'
  import { drawingOf } from './art/gallery'
  import Picture from './art/Picture.svelte'
  import { SKILL_LOOKS } from './looks'
  import Stats from './Stats.svelte'

  interface Props {
    card: ClassView
    fight: OpeningView['fight']
    control: Control | undefined
    deepest: number | undefined
    onclick: () => void
  }
  const { card, fight, control, deepest, onclick }: Props = $props()
</script>

<button class="panel" {onclick}>
  <span class="row">
    <Picture drawing={drawingOf(card.class)} />
    <span class="name">
      <span class="title">{CLASS_NAMES[card.class]}</span>
      <span class="soft small">{deepest ? `Deepest floor: ${deepest}` : 'Not yet played'}</span>
    </span>
    {#if control}<Key {control} keyboardOnly />{/if}
  </span>
  <Stats health={card.health} attack={card.attack} defence={card.defence} />
  <span class="small">{describeTrait(card)}</span>
  <span class="row small">
    <Glyph look={SKILL_LOOKS[card.class]} size="calc(2 * var(--fixed-rem))" />
    <span>
      <strong>{SKILL_NAMES[card.class]}.</strong>
      <span class="soft">{describeSkill(card.class, fight)}</span>
    </span>
  </span>
</button>

<style>
  button {
    --portrait: min(7.5rem, 14vh);
    --unit: calc(var(--portrait) / 225);
    display: grid;
    grid-template-rows: auto auto 1fr auto;
    gap: var(--space-3);
    padding: var(--space-4);
    text-align: left;
    transition: translate 0.15s;
  }

  button:hover {
    border-color: var(--gold);
    translate: 0 -0.25rem;
  }

  .row {
    display: flex;
    align-items: center;
    gap: var(--space-3);
  }

  .row:first-child {
    min-height: var(--portrait);
  }

  .row:first-child > :global(svg) {
    align-self: end;
  }

  .name {
    display: grid;
    flex: 1;
  }

  .row :global(kbd) {
    align-self: start;
  }

  @container page (width < 46rem) or (height < 29rem) {
    button {
      --portrait: calc(2.5 * var(--fixed-rem));
      --size-small: var(--size-label);
      gap: var(--space-2);
      padding: var(--space-2) var(--space-3);
      line-height: 1.15;
    }

    .row {
      gap: var(--space-2);
    }
  }
</style>
