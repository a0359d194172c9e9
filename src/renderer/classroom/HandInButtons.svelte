<!-- @component The buttons that add a class's files to a table, and that stop and resume its checking. -->
<script lang="ts" generics="Marks">
  import type { HandIns } from './hand-ins.svelte'

  const { handIns, small = false }: { handIns: HandIns<Marks>; small?: boolean } = $props()
  const isEmpty = $derived(handIns.rows.length === 0)
</script>

<button class={['button', { small, primary: isEmpty }]} onclick={() => handIns.pick('files')}>
  Add files…
</button>
<button class={['button', { small }]} onclick={() => handIns.pick('folder')}>Add a folder…</button>
{#if !isEmpty}
  <button class={['button', { small }]} disabled={handIns.checking} onclick={() => handIns.clear()}>
    Clear
  </button>
{/if}
<!-- It comes last, so that no other button takes its place under a click that is a moment late. -->
{#if handIns.unchecked > 0}
  <button
    class={['button', { small }]}
    data-once
    onclick={() => (handIns.checking ? handIns.stop() : handIns.resume())}
  >
    {handIns.checking ? 'Stop' : 'Check the rest'}
  </button>
{/if}
