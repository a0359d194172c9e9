<script lang="ts">
  import type { ClassView, OpeningView } from '../../../games/labyrinth/view'
  import {
    CLASS_NAMES,
    describeResource,
    describeSkill,
    explainSkill,
    nameSkill,
    describeTrait,
  } from '../../../games/labyrinth/words'
  import type { Control } from '../../ui/input/controls'
  import Key from '../../ui/input/Key.svelte'
  import Glyph from '../../ui/Glyph.svelte'
  import { drawingOf } from './art/gallery'
  import Picture from './art/Picture.svelte'
  import { lookOfSkill } from './fight-looks'
  import Stats from './Stats.svelte'

  interface Props {
    card: ClassView
    fight: OpeningView['fight']
    control: Control | undefined
    /** How this class has fared before. */
    record: string
    onclick: () => void
  }
  const { card, fight, control, record, onclick }: Props = $props()
</script>

<!-- A gamepad begins on the first thing that is primary. -->
<button class="panel primary" {onclick}>
  <span class="row">
    <Picture drawing={drawingOf(card.class)} />
    <span class="name">
      <span class="title">{CLASS_NAMES[card.class]}</span>
      <span class="soft small">{record}</span>
    </span>
    {#if control}<Key {control} keyboardOnly />{/if}
  </span>
  <Stats health={card.health} attack={card.attack} defence={card.defence} />
  <span class="small">{describeTrait(card)}</span>
  {#if card.resource}
    <span class="soft small resource">{describeResource(card)}</span>
    <span class="skills small">
      {#each card.skills as skill (skill.id)}
        <span title={explainSkill(skill, card.resource)}>
          <Glyph look={lookOfSkill(skill.id)} />
          {nameSkill(skill.id)}
        </span>
      {/each}
    </span>
  {:else}
    {#each card.skills as { id } (id)}
      <span class="row small">
        <Glyph look={lookOfSkill(id)} size="calc(2 * var(--fixed-rem))" />
        <span>
          <strong>{nameSkill(id)}.</strong>
          <span class="soft">{describeSkill(card.class, fight)}</span>
        </span>
      </span>
    {/each}
  {/if}
</button>

<style>
  button {
    --portrait: min(7.5rem, 14vh);
    --unit: calc(var(--portrait) / 225);
    display: grid;
    grid-template-rows: auto auto 1fr auto;
    gap: var(--space-2);
    padding: var(--space-3) var(--space-4);
    text-align: left;
    transition: translate 0.15s;
  }

  @media (hover: hover) {
    button:hover {
      border-color: var(--gold);
      translate: 0 -0.25rem;
    }
  }

  .skills {
    display: grid;
    grid-template-columns: auto auto;
    gap: var(--space-1);
    font-weight: 700;
  }

  .skills > span {
    display: flex;
    align-items: center;
    gap: var(--space-1);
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

    .resource,
    .skills :global([aria-hidden]) {
      display: none;
    }

    .row {
      gap: var(--space-2);
    }
  }
</style>
