<!-- @component The settings of each enemy in the room. -->
<script lang="ts">
  import Glyph from '../../../ui/Glyph.svelte'
  import { LOOKS } from '../looks'
  import type { Enemy, Props } from './paint'

  const { level, sketch, onchange }: Props = $props()
  const { enemies = [] } = $derived(level)

  const STEPS = { N: ['↑', 'up'], E: ['→', 'right'], S: ['↓', 'down'], W: ['←', 'left'] } as const
  const USUAL_DAMAGE = [1, 2, 3, 4, 5]

  /** A route cannot be empty, so one whose only step is taken away keeps it until the next is added. */
  let emptied = $state.raw<Enemy>()

  function shorten(enemy: Enemy, route: string) {
    if (route.length > 1) set(enemy, { route: route.slice(0, -1) })
    else emptied = enemy
  }

  const arrowsOf = (route: string) =>
    Object.entries(STEPS).reduce(
      (text, [letter, [arrow]]) => text.replaceAll(letter, `${arrow} `),
      route.toUpperCase(),
    )

  const set = (enemy: Enemy, changes: Partial<Enemy>) =>
    onchange({
      ...level,
      enemies: enemies.map((each) => (each === enemy ? { ...each, ...changes } : each)),
    })
</script>

{#each enemies as enemy, index (index)}
  {const { kind, at } = $derived(enemy)}
  {const route = $derived(enemy === emptied ? '' : enemy.route)}
  {const damage = $derived(enemy.damage ?? sketch.enemies[index]?.damage ?? 'all')}
  <fieldset class="panel small">
    <legend><Glyph look={LOOKS[kind]} /> The {kind} in row {at[0] + 1}, column {at[1] + 1}</legend>
    {#if route !== undefined}
      <p>Route: <strong>{arrowsOf(route) || 'choose its first step'}</strong></p>
      <div class="actions">
        {#each Object.entries(STEPS) as [letter, [arrow, name]] (letter)}
          <button
            class="button small"
            aria-label="Add a step {name}"
            onclick={() => set(enemy, { route: route + letter })}
          >
            {arrow}
          </button>
        {/each}
        <button
          class="button small"
          aria-label="Take the last step away"
          disabled={!route}
          onclick={() => shorten(enemy, route)}
        >
          ⌫
        </button>
      </div>
    {:else if kind !== 'hunter'}
      <label>
        Sets off
        <select
          value={enemy.heading?.toUpperCase() ?? 'N'}
          onchange={({ currentTarget }) => set(enemy, { heading: currentTarget.value })}
        >
          {#each Object.entries(STEPS) as [letter, [, name]] (letter)}<option value={letter}>
              {name}
            </option>{/each}
        </select>
      </label>
    {/if}
    <label>
      Takes
      <select
        value={String(damage)}
        onchange={({ currentTarget: { value } }) =>
          set(enemy, { damage: value === 'all' ? value : Number(value) })}
      >
        {#each new Set(['all', ...USUAL_DAMAGE, damage]) as amount (amount)}
          <option value={String(amount)}>{amount} health</option>
        {/each}
      </select>
    </label>
  </fieldset>
{/each}

<style>
  fieldset {
    display: grid;
    gap: var(--space-2);
  }

  legend {
    display: flex;
    float: left;
    gap: var(--space-1);
    padding: 0;
    font-weight: 700;
  }

  .actions {
    gap: var(--space-1);
  }
</style>
