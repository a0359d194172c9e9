<script lang="ts">
  import { client } from '../../bridge/client.svelte'
  import { savePreferences } from '../../bridge/preferences'
  import { keysOf, reset, withoutKey, type Conflict, type Keymap } from '../../ui/input/bindings'
  import type { Control } from '../../ui/input/controls'
  import type { Key } from '../../ui/input/keys'
  import { device } from '../../ui/input/device.svelte'

  interface Props {
    control: Control
    conflicts: readonly Conflict[]
    /** Asks for a key to put in the place of one, or to add. */
    onask: (replaced?: Key) => void
  }
  const { control, conflicts, onask }: Props = $props()
  const keys = $derived(keysOf(control, client.preferences))
  let adder = $state<HTMLElement>()

  /** The button that was pressed is about to go, so the focus moves to one that stays. */
  function change(keymap: Keymap) {
    adder?.focus()
    void savePreferences(keymap)
  }
</script>

<div class="row" role="group" aria-label={control.name}>
  <span>{control.name}</span>
  <div class="actions">
    <!-- By position, so that a key that is replaced keeps the focus. -->
    {#each keys as key, index (index)}
      {const label = $derived(device.label(key))}
      <span class={['key', { clashing: conflicts.some((conflict) => conflict.key === key) }]}>
        <button class="button small" aria-label="Change {label}" onclick={() => onask(key)}>
          {label}
        </button>
        <button
          class="button small quiet"
          aria-label="Remove {label}"
          onclick={() => change(withoutKey(client.preferences, control, key))}
        >
          ×
        </button>
      </span>
    {/each}
    <button class="button small quiet" bind:this={adder} onclick={() => onask()}>
      <span aria-hidden="true">+</span> Add a key
    </button>
    {#if control.id in client.preferences.bindings}
      <button class="button small quiet" onclick={() => change(reset(client.preferences, control))}>
        Reset
      </button>
    {/if}
  </div>
  {#if control.pad}<span class="soft pad">Gamepad <kbd class="pad">{control.pad}</kbd></span>{/if}
  {#each conflicts as { key, rival, rivalKey } (`${key} ${rival.id} ${rivalKey}`)}
    <p>
      {device.label(key)} is also the key for “{rival.name}”.
      <button
        class="button small"
        onclick={() => change(withoutKey(client.preferences, rival, rivalKey))}
      >
        Use it only here
      </button>
    </p>
  {/each}
</div>

<style>
  .row {
    display: grid;
    grid-template-columns: minmax(0, 11rem) 1fr auto;
    align-items: center;
    gap: var(--space-1) var(--space-3);
    padding-block: var(--space-1);
    border-top: 1px solid var(--line);
  }

  .key {
    display: flex;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-small);
    background: var(--raised);
  }

  .key .button:first-child {
    min-width: 4.5rem;
    border-color: transparent;
  }

  .clashing {
    border: 1px dashed var(--red);
  }

  span.pad,
  p {
    font-size: var(--size-small);
  }

  p {
    display: flex;
    flex-wrap: wrap;
    grid-column: 2 / -1;
    align-items: center;
    gap: var(--space-2);
    color: var(--red);
  }

  p .button {
    color: var(--text);
  }

  @container page (width < 54rem) {
    .row {
      grid-template-columns: minmax(0, 1fr);
    }

    p {
      grid-column: auto;
    }
  }
</style>
