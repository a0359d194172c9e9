<script lang="ts">
  import type { QuestView } from '../../../games/labyrinth/view'
  import { nameOf } from '../../../games/labyrinth/words'

  // The Fury, Mana or Guile that pays for skills.
  const { resource, amount }: { resource: NonNullable<QuestView['resource']>; amount: number } =
    $props()
  const name = $derived(nameOf(resource.name))
</script>

<div
  role="meter"
  aria-label={name}
  aria-valuenow={amount}
  aria-valuemin={0}
  aria-valuemax={resource.most}
>
  <strong>{amount}</strong>
  <span class="name">{name}</span>
  <span class="pips">
    {#each { length: Math.max(resource.most, amount) }, index (index)}
      <i class={{ full: index < amount }}></i>
    {/each}
  </span>
</div>

<style>
  div {
    display: grid;
    flex: none;
    grid-template-columns: auto auto;
    align-items: center;
    justify-content: start;
    column-gap: var(--space-2);
    line-height: 1.1;
  }

  strong {
    grid-row: span 2;
    min-width: 1ch;
    color: var(--gold);
    font-size: var(--size-title);
    line-height: 1;
  }

  .name {
    font-weight: 700;
  }

  .pips {
    display: flex;
    gap: 0.3rem;
    padding-inline: 0.1rem;
  }

  i {
    width: 0.6rem;
    height: 0.6rem;
    border: 1px solid var(--line-strong);
    rotate: 45deg;
    transition: background 0.2s;
  }

  .full {
    border-color: var(--gold);
    background: var(--gold);
  }

  @container page (width < 46rem) or (height < 29rem) {
    strong {
      grid-row: auto;
      font-size: 1rem;
    }

    .pips {
      display: none;
    }
  }
</style>
