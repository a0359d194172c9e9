<script lang="ts">
  import Dialog from '../../ui/Dialog.svelte'
  import CloseKey from '../../ui/input/CloseKey.svelte'
  import { keyToBind, type Key } from '../../ui/input/keys'

  const { name, onkey, onclose }: { name: string; onkey: (key: Key) => void; onclose: () => void } =
    $props()
  let refusal = $state('')

  function onkeydown(event: KeyboardEvent) {
    if (event.key === 'Escape' || event.key === 'Tab') return
    event.preventDefault()
    const key = keyToBind(event)
    if (key?.ok) onkey(key.value)
    else if (key) refusal = key.error
  }
</script>

<Dialog title="A key for “{name}”" {onclose}>
  <!-- svelte-ignore a11y_no_noninteractive_element_interactions, a11y_no_noninteractive_tabindex (the role makes a screen reader pass keys on) -->
  <div role="application" aria-label="Press a key" tabindex="0" {onkeydown}>
    Press a key, alone or with Ctrl.
  </div>
  <p role="alert">{refusal}</p>
  <div class="actions"><button class="button" onclick={onclose}>Cancel <CloseKey /></button></div>
</Dialog>

<style>
  [role='application'] {
    padding: var(--space-5);
    border: 1px dashed var(--line-strong);
    border-radius: var(--radius-small);
    background: var(--well);
    text-align: center;
  }

  p {
    color: var(--red);
  }

  p:empty {
    position: absolute;
  }
</style>
