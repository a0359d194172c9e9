<script lang="ts">
  import type { View } from '../../../games/escape/rules'
  import type { Settings } from '../../../games/escape/settings'
  import { describeTurnChances, LIMITS } from '../../../games/escape/words'
  import type { Bounds } from '../../../base/schemas'
  import type { SettingsForm } from '../../bridge/settings-form.svelte'
  import Field from '../../ui/Field.svelte'
  import NumberInput from '../../ui/NumberInput.svelte'
  import Difficulty from './Difficulty.svelte'
  import PlaceField from './PlaceField.svelte'
  import { cellOf, PLACES } from './places'
  import Preview from './Preview.svelte'

  const { form }: { form: SettingsForm<Settings, View> } = $props()
  const { draft, preview } = $derived(form)

  /** The slider moves in sixtieths, which include a third, a quarter and a tenth. */
  const NOTCHES = 60
  /** What the monster's damage becomes when it stops being all of the health. */
  const SURVIVABLE_DAMAGE = 5
  const takesAll = $derived(draft.monsterDamage === 'all')
</script>

{#snippet amount(key: keyof Settings, label: string, bounds: Bounds)}
  <Field {label} error={form.errorFor(key)}>
    {#snippet children(validity)}
      {const all = $derived(key === 'monsterDamage' && takesAll)}
      {#if key === 'monsterDamage'}
        <label class="soft small">
          <input
            type="checkbox"
            checked={takesAll}
            onchange={() => form.set({ monsterDamage: takesAll ? SURVIVABLE_DAMAGE : 'all' })}
          /> All health
        </label>
      {/if}
      <NumberInput
        {label}
        value={all ? draft.health : draft[key]}
        disabled={all}
        by={1}
        {...bounds}
        {...validity}
        ontype={(value) => form.type({ [key]: value })}
        onset={(value) => form.set({ [key]: value })}
      />
    {/snippet}
  </Field>
{/snippet}

{#if preview}
  <div class="page columns">
    <div class="fields panel">
      {@render amount('rows', 'Rows', LIMITS.side)}
      {@render amount('columns', 'Columns', LIMITS.side)}
      {@render amount('health', 'Health', LIMITS.health)}
      {@render amount('bugDamage', 'Bug damage', LIMITS.damage)}
      {@render amount('monsterDamage', 'Monster damage', LIMITS.damage)}
      <div>
        <Field label="How often enemies turn" error={form.errorFor('turnChance')}>
          <input
            type="range"
            aria-label="How often enemies turn"
            aria-valuetext={describeTurnChances(preview)}
            max={LIMITS.turnChance.max * NOTCHES}
            value={Number(draft.turnChance) * NOTCHES}
            oninput={({ currentTarget }) =>
              form.type({ turnChance: currentTarget.valueAsNumber / NOTCHES })}
            onchange={({ currentTarget }) =>
              form.set({ turnChance: currentTarget.valueAsNumber / NOTCHES })}
          />
        </Field>
        <p class="soft small">{describeTurnChances(preview)}</p>
      </div>
      <h2 class="label">Places: row and column, from 0</h2>
      {#each PLACES as place (place.key)}
        <PlaceField
          label={place.label}
          look={place.look}
          chosen={draft[place.key]}
          actual={cellOf(place, preview)}
          error={form.errorFor(place.key)}
          ontype={(cell) => form.type({ [place.key]: cell })}
          onset={(cell) => form.set({ [place.key]: cell })}
        />
      {/each}
    </div>
    <Preview view={preview} onplace={({ key }, cell) => form.set({ [key]: cell })}>
      <Difficulty game={form.game} settings={form.saved} />
    </Preview>
  </div>
{/if}

<style>
  .page {
    display: grid;
    grid-template: minmax(0, 1fr) / 26rem minmax(0, 1fr);
    gap: var(--space-3);
  }

  .fields {
    display: grid;
    align-content: space-between;
    gap: var(--space-1);
    overflow-y: auto;
  }

  h2 {
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
  }

  [type='range'] {
    width: 11rem;
  }
</style>
