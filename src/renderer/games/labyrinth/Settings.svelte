<script lang="ts">
  import type { Preview } from '../../../games/labyrinth/preview'
  import type { Settings } from '../../../games/labyrinth/setup'
  import { ENEMY_NAMES, LIMITS, ROOM_NAMES } from '../../../games/labyrinth/words'
  import type { SettingsForm } from '../../bridge/settings-form.svelte'
  import Field from '../../ui/Field.svelte'
  import NumberInput from '../../ui/NumberInput.svelte'
  import Glyph from '../../ui/Glyph.svelte'
  import { ENEMY_LOOKS, ROOM_LOOKS } from './looks'

  const { form }: { form: SettingsForm<Settings, Preview> } = $props()

  const FIELDS = [
    { key: 'size', label: 'Rooms along a side', by: 1, ...LIMITS.size },
    { key: 'enemyDamage', label: 'Enemy damage, %', by: 5, ...LIMITS.percent },
    { key: 'enemyHealth', label: 'Enemy health, %', by: 5, ...LIMITS.percent },
  ] as const
</script>

<div class="page columns">
  <div class="panel">
    {#each FIELDS as { key, label, ...range } (key)}
      <Field {label} error={form.errorFor(key)}>
        {#snippet children(validity)}
          <NumberInput
            {label}
            value={form.draft[key]}
            {...range}
            {...validity}
            ontype={(value) => form.type({ [key]: value })}
            onset={(value) => form.set({ [key]: value })}
          />
        {/snippet}
      </Field>
    {/each}
    <p class="soft">
      The size is that of the first floor. A larger one holds more loot and experience, so it is
      easier unless the enemies are raised too. A hero who descends keeps the settings of the first
      floor.
    </p>
  </div>
  {#if form.preview}
    <section class="panel" aria-label="Preview">
      <h2 class="label">Preview · {form.preview.size} × {form.preview.size}</h2>
      <ul>
        {#each form.preview.rooms as { kind, count } (kind)}
          <li>
            <Glyph look={ROOM_LOOKS[kind]} size="1.9rem" />
            {ROOM_NAMES[kind]} <strong>× {count}</strong>
          </li>
        {/each}
      </ul>
      <table>
        <thead class="label">
          <tr><th>Enemy</th><th>Health</th><th>Hit on a new Mage</th></tr>
        </thead>
        <tbody>
          {#each form.preview.enemies as { kind, health, damage } (kind)}
            <tr>
              <td>
                <span><Glyph look={ENEMY_LOOKS[kind]} size="2.25rem" /> {ENEMY_NAMES[kind]}</span>
              </td>
              <td>{health}</td>
              <td>{damage}</td>
            </tr>
          {/each}
        </tbody>
      </table>
    </section>
  {/if}
</div>

<style>
  .page,
  .panel,
  ul {
    display: grid;
    gap: var(--space-3);
  }

  .page,
  ul {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }

  .panel {
    --stacked-height: 0;
    align-content: start;
    gap: var(--space-4);
  }

  li,
  span {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  table {
    border-collapse: collapse;
    text-align: left;
  }

  th,
  td {
    padding-right: var(--space-3);
  }

  td {
    padding-block: var(--space-2);
    border-top: 1px solid var(--line);
  }
</style>
