<!-- @component What a pupil needs of the class: to hand in, and to read the comments that come back. -->
<script lang="ts">
  import { UNNAMED } from '../../shared/class/pupils'
  import { client } from '../bridge/client.svelte'
  import { saveExport } from '../bridge/exports'
  import { dialogs } from '../ui/dialogs.svelte'
  import { ReceivedComments } from './comments/received.svelte'

  const HAS_NO_NAME = `Your work is called ${UNNAMED}. To hand it in under your own name, press ${UNNAMED} at the top, and then Edit.`

  const received = new ReceivedComments()

  async function handIn() {
    const complaint = saveExport(await client.call('handIn', { profile: client.profile }))
    const message = complaint ?? (client.player?.name === UNNAMED && HAS_NO_NAME)
    if (message) client.warn({ id: 'export', message })
  }
</script>

<button
  class="button quiet"
  title="Save all your code as one file, for your teacher"
  data-once
  onclick={handIn}
>
  Hand in
</button>
<button class="button quiet" onclick={() => (dialogs.open = { kind: 'comments' })}>
  Comments
  {#if received.open.length > 0}<strong>{received.open.length}</strong>{/if}
</button>

<style>
  strong {
    padding-inline: 0.45em;
    border-radius: 1em;
    background: var(--violet);
    color: var(--panel);
    font-size: var(--size-small);
  }
</style>
