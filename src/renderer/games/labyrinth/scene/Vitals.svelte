<script lang="ts">
  import type { Badge } from '../../../../games/labyrinth/words'
  import Bar from '../../../ui/Bar.svelte'
  import Glyph from '../../../ui/Glyph.svelte'
  import { STATUS_LOOKS } from '../fight-looks'

  interface Props {
    name: string
    health: number
    maxHealth: number
    colour: string
    badges: readonly Badge[]
    /** A word for a state that is no status, such as `Enraged`. */
    state?: string | undefined
    atRisk?: number | undefined
  }
  const { name, health, maxHealth, colour, badges, state, atRisk = 0 }: Props = $props()

  /** More than these are shown by their icons and amounts alone. */
  const NAMED_BADGES = 2
</script>

<div class="vitals">
  <p>
    <strong><bdi>{name}</bdi></strong>
    <span>{health} / {maxHealth}</span>
  </p>
  <Bar label="{name}’s health" value={health} most={maxHealth} {colour} {atRisk} />
  <ul class={{ brief: badges.length + (state ? 1 : 0) > NAMED_BADGES }}>
    {#if state}<li style:color={colour}>{state}</li>{/if}
    {#each badges as { status, amount, name, meaning } (status)}
      <li title="{name}. {meaning}" style:color={STATUS_LOOKS[status].colour}>
        <Glyph look={STATUS_LOOKS[status]} size="1.1em" /><span class="name">{name}</span>
        <span class="amount" aria-hidden="true">{amount}</span>
      </li>
    {/each}
  </ul>
</div>

<style>
  .vitals {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    width: min(100%, 17rem);
    text-shadow: 0 0 0.3em var(--ink);
  }

  p,
  ul {
    display: flex;
    gap: var(--space-1);
    white-space: nowrap;
  }

  strong {
    flex: 1;
    overflow: hidden;
    text-overflow: ellipsis;
  }

  ul {
    flex-wrap: wrap;
    min-height: 1.1rem;
  }

  li {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.2em;
    padding-inline: var(--space-1);
    border: 1px solid;
    border-radius: var(--radius-small);
    background: var(--bar);
    font-size: var(--size-label);
    font-weight: 700;
    line-height: 1.3;
  }

  ul:not(.brief) .amount {
    display: none;
  }

  /* The name is kept for screen readers. */
  .brief .name {
    position: absolute;
    width: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }

  @container scene (width < 36rem) or (height < 19rem) {
    .vitals {
      gap: 2px;
      line-height: 1.15;
    }

    ul {
      min-height: 0.9rem;
    }
  }

  @container scene (height < 13rem) {
    .vitals {
      font-size: var(--size-label);
      line-height: 1;
    }

    li {
      line-height: 1;
    }
  }
</style>
