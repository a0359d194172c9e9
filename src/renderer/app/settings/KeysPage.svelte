<script lang="ts">
  import { client } from '../../bridge/client.svelte'
  import { savePreferences } from '../../bridge/preferences'
  import { conflictsIn, withKey, withPreset } from '../../ui/input/bindings'
  import { controlTable, MOVES, type Control } from '../../ui/input/controls'
  import type { Key } from '../../ui/input/keys'
  import { device } from '../../ui/input/device.svelte'
  import { gameUis } from '../registry'
  import ControlRow from './ControlRow.svelte'
  import KeyCapture from './KeyCapture.svelte'

  const table = controlTable(gameUis)
  const conflicts = $derived(conflictsIn(table, client.preferences, device.layout))
  const clashing = $derived(new Set(conflicts.map(({ control }) => control.name)))

  const letters = (list: 'keys' | 'labKeys') =>
    MOVES.map(({ control }) => device.label(control[list]?.[1] ?? '')).join('')
  const presets = $derived([
    { id: 'standard', name: `Arrows and ${letters('keys')}` },
    { id: 'lab', name: `Lab keys (${letters('labKeys')})` },
  ] as const)

  let asking = $state.raw<{ control: Control; replaced: Key | undefined }>()

  function bind(key: Key) {
    if (asking)
      void savePreferences(withKey(client.preferences, asking.control, key, asking.replaced))
    asking = undefined
  }
</script>

<main>
  <div class="actions" role="radiogroup" aria-label="Presets">
    <span class="label">Presets</span>
    {#each presets as { id, name } (id)}
      <label class="button small">
        <input
          type="radio"
          name="keys"
          checked={client.preferences.keys === id}
          onchange={() => savePreferences(withPreset(client.preferences, id, table))}
        />
        {name}
      </label>
    {/each}
  </div>
  <button
    class="button small quiet"
    onclick={() => savePreferences({ keys: 'standard', bindings: {} })}
  >
    Reset all keys
  </button>
  <div class="groups">
    {#each table as { title, controls } (title)}
      <section class="panel" aria-label={title}>
        <h2 class="label">{title}</h2>
        {#each controls as control (control.id)}
          <ControlRow
            {control}
            conflicts={conflicts.filter((conflict) => conflict.control === control)}
            onask={(replaced) => (asking = { control, replaced })}
          />
        {/each}
      </section>
    {/each}
  </div>
  <p class={clashing.size > 0 ? 'complaint' : 'soft'} role="status">
    {#if clashing.size > 0}
      In conflict: {[...clashing].join(', ')}. A shared key does only one of its jobs.
    {:else}
      Choose a key to change it. Changes apply at once, and keys go by their place on the keyboard.
    {/if}
  </p>
</main>

{#if asking}
  <KeyCapture name={asking.control.name} onkey={bind} onclose={() => (asking = undefined)} />
{/if}

<style>
  main {
    display: grid;
    flex: 1;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr) auto;
    gap: var(--space-3);
    min-height: 0;
    padding: var(--space-3) var(--space-4);
  }

  .actions {
    align-items: center;
  }

  .groups,
  p {
    grid-column: 1 / -1;
  }

  .groups {
    display: grid;
    gap: var(--space-3);
    overflow-y: auto;
    scroll-padding-block: 3rem;
  }

  h2 {
    margin-bottom: var(--space-1);
  }

  @container page (width < 46rem) or (height < 29rem) {
    main {
      grid-template-rows: repeat(3, max-content);
    }
  }
</style>
