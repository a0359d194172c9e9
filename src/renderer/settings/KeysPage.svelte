<script lang="ts">
  import { client } from '../bridge/client.svelte'
  import { KEY_PRESETS } from '../common/key-presets'
  import KeyHints from '../common/KeyHints.svelte'
</script>

<main>
  <fieldset>
    <legend class="label">Keys for moving</legend>
    {#each Object.values(KEY_PRESETS) as { id, name, hints } (id)}
      <label class="panel">
        <input
          type="radio"
          name="keys"
          checked={client.preferences.keys === id}
          onchange={() =>
            client.call('savePreferences', {
              profile: client.profile,
              preferences: { ...client.preferences, keys: id },
            })}
        />
        <strong>{name}</strong>
        <KeyHints {hints} />
      </label>
    {/each}
  </fieldset>
  <p class="soft">
    A choice applies at once, and the arrow keys and Space work with both. Letters go by their place
    on a US keyboard, so the same keys work on any layout.
  </p>
</main>

<style>
  main {
    display: grid;
    gap: var(--space-4);
    padding: var(--space-4);
  }

  label {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    margin-top: var(--space-3);
    padding-block: var(--space-5);
    cursor: pointer;
  }

  label:has(:checked) {
    border-color: var(--gold);
  }

  strong {
    flex: 1;
  }
</style>
