<!-- @component Says how to get out of the editor, to whoever has just pressed Tab and is in it. -->
<script lang="ts">
  const { host }: { host: HTMLElement | undefined } = $props()
  let shown = $state(false)

  function onkeyup({ key, target }: KeyboardEvent) {
    if (key !== 'Shift' && key !== 'Escape') shown = key === 'Tab' && target === host
  }
</script>

<svelte:window {onkeyup} onfocusout={() => (shown = false)} />

<!-- A screen reader has the editor's own description. -->
{#if shown}<p aria-hidden="true"><kbd>Esc</kbd> then <kbd>Tab</kbd> leaves the editor</p>{/if}

<style>
  p {
    padding: var(--space-1) var(--space-2);
    color: var(--text-soft);
    font-size: var(--size-label);
    text-align: end;
  }
</style>
