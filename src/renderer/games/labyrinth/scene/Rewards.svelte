<script lang="ts">
  import Upgrade from '~icons/game-icons/upgrade'
  import type { Event } from '../../../../games/labyrinth/events'
  import type { QuestView } from '../../../../games/labyrinth/view'
  import {
    describeGain,
    describeItem,
    describePerk,
    nameOf,
    ENEMY_NAMES,
    nameLoot,
    rowOf,
  } from '../../../../games/labyrinth/words'
  import ScrollBox from '../../../ui/ScrollBox.svelte'
  import Sparks from '../../../ui/Sparks.svelte'
  import Glyph from '../../../ui/Glyph.svelte'
  import { look } from '../../../ui/look'
  import { THEME_LOOKS } from '../fight-looks'
  import { ENEMY_LOOKS, ITEM_LOOKS } from '../looks'

  const { events, view }: { events: readonly Event[]; view: QuestView } = $props()

  /** A pair's experience comes with the last of them, and one card tells of both. */
  function cardOf(event: Event) {
    if (event.type === 'slain' && event.experience > 0) {
      return {
        look: ENEMY_LOOKS[event.enemy],
        title: `${ENEMY_NAMES[event.enemy]} slain`,
        line: `+${event.experience} experience`,
      }
    }
    if (event.type === 'found') {
      return {
        look: ITEM_LOOKS[event.item],
        title: nameLoot(event),
        line: describeItem(rowOf(view.items, event.item)),
      }
    }
    if (event.type === 'learned') {
      const perk = view.perks.find(({ id }) => id === event.perk)
      if (!perk) return []
      const line = describePerk(perk, view.resource)
      return { look: THEME_LOOKS[perk.theme], title: nameOf(perk.id), line }
    }
    if (event.type === 'levelled') {
      return {
        look: look(Upgrade),
        title: `Level ${event.level}!`,
        line: describeGain(event.gain),
      }
    }
    return []
  }
  const cards = $derived(events.flatMap(cardOf))
</script>

{#if cards.length > 0}<section class="panel" aria-label="Reward">
    <ScrollBox label="Gains">
      {#each cards as { look, title, line }, index (index)}
        <div class="card" style:animation-delay="{0.35 + index * 0.25}s">
          <Glyph {look} size="min(4rem, 14cqh)" />
          <div>
            <h3 class="title" style:color={look.colour}>{title}</h3>
            <p class="soft">{line}</p>
          </div>
        </div>
      {/each}
    </ScrollBox>
    <Sparks count={events.some(({ type }) => type === 'levelled') ? 48 : 16} />
  </section>{/if}

<style>
  section {
    position: relative;
    --gap: var(--space-2);
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    max-height: 100%;
    z-index: 2;
    align-self: start;
    animation: reveal 0.25s 0.35s backwards;
    border-color: var(--gold);
    box-shadow: 0 0 2.5rem color-mix(in srgb, var(--gold) 30%, transparent);
  }

  .card {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    animation: reveal 0.35s backwards;
  }

  h3 {
    font-size: 1.2rem;
  }

  p {
    font-size: var(--size-small);
    line-height: 1.25;
  }

  @container scene (width < 36rem) or (height < 19rem) {
    section {
      --gap: var(--space-1);
      padding: var(--space-1) var(--space-2);
    }

    h3 {
      font-size: var(--size-small);
    }

    p {
      font-size: var(--size-label);
      line-height: 1.1;
    }
  }

  @keyframes reveal {
    from {
      opacity: 0;
      scale: 0.8;
    }
  }
</style>
