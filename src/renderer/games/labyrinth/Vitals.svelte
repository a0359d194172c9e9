<script lang="ts">
  import Bar from '../../ui/Bar.svelte'

  interface Props {
    name: string
    health: number
    maxHealth: number
    colour: string
    badges: readonly string[]
    atRisk?: number
  }
  const { name, health, maxHealth, colour, badges, atRisk }: Props = $props()
</script>

<div class="vitals">
  <p>
    <strong><bdi>{name}</bdi></strong>
    <span>{health} / {maxHealth}</span>
  </p>
  <Bar label="{name}’s health" value={health} most={maxHealth} {colour} {atRisk} />
  <ul>
    {#each badges as badge (badge)}<li style:background={colour}>{badge}</li>{/each}
  </ul>
</div>

<style>
  .vitals {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    width: min(100%, 17rem);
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
    padding-inline: var(--space-2);
    border-radius: var(--radius-small);
    color: var(--ink);
    font-size: var(--size-label);
    font-weight: 700;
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
</style>
