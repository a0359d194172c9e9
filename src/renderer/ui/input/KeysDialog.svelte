<script lang="ts">
  import Dialog from '../Dialog.svelte'
  import type { Control } from './controls'
  import { keyLabels } from './hints'

  interface Props {
    /** These were live when the list was asked for, each with its gamepad button if that was too. */
    controls: readonly Control[]
    onsettings: () => void
    onclose: () => void
  }
  const { controls, onsettings, onclose }: Props = $props()
</script>

<Dialog title="Keys" wide {onclose}>
  <section aria-label="Keys and gamepad buttons">
    <dl>
      {#each controls as control (control.id)}
        <div>
          <dt>{control.name}</dt>
          <dd>
            {#each keyLabels(control) as label, index (index)}<kbd>{label}</kbd>{:else}
              <span class="soft">No key</span>
            {/each}
            {#if control.pad}
              <span class="unseen">Gamepad:</span><kbd class="pad">{control.pad}</kbd>
            {/if}
          </dd>
        </div>
      {/each}
    </dl>
  </section>
  <p class="soft">
    Round buttons are a gamepad’s. In menus, the d-pad or the stick moves, <kbd class="pad">
      A
    </kbd>
    presses and <kbd class="pad">B</kbd> goes back. In a game, <kbd class="pad">Menu</kbd> reaches the
    buttons on the screen.
  </p>
  <div class="actions">
    <button class="button primary" onclick={onclose}>Close</button>
    <button class="button" onclick={onsettings}>Open Settings</button>
  </div>
</Dialog>

<style>
  dl {
    columns: 17rem;
    column-gap: var(--space-5);
  }

  dl div,
  dd {
    display: flex;
    align-items: center;
    gap: var(--space-1);
  }

  dl div {
    justify-content: space-between;
    padding-block: var(--space-1);
    border-bottom: 1px solid var(--line);
    break-inside: avoid;
  }

  p {
    font-size: var(--size-small);
  }
</style>
