<script lang="ts">
  import { MAX_LEVEL_BYTES } from '../../shared/files'
  import { client } from '../bridge/client.svelte'
  import { pickFiles, readBase64 } from '../bridge/files'
  import { withdrawable } from '../bridge/question.svelte'
  import Dialog from '../common/Dialog.svelte'
  import { gameUis } from '../registry'
  import { dialogs } from './dialogs.svelte'
  import { route } from './route.svelte'

  const { dropped }: { dropped: File | undefined } = $props()
  let chosen = $state.raw<{ name: string; base64: string }>()
  let complaint = $state<string>()

  async function open(file: File | undefined) {
    if (!file) return
    const base64 = await readBase64(file, MAX_LEVEL_BYTES)
    complaint = base64.ok ? undefined : base64.error
    if (base64.ok) chosen = { name: file.name, base64: base64.value }
  }

  async function pick() {
    await open((await pickFiles({ accept: '', multiple: false }))[0])
  }

  // An effect, so that closing the dialog cancels the check.
  $effect(() => {
    if (!chosen) return undefined
    return withdrawable('openLevelFile', { profile: client.profile, ...chosen }, (reply) => {
      if (reply.ok) {
        dialogs.close()
        route.show(gameUis.find(({ id }) => id === reply.value))
      } else {
        complaint = reply.error.message
      }
    })
  })
</script>

<Dialog title="Open a room file" onclose={dialogs.close}>
  <p class="soft">
    Choose a file, or drop one on the window. Playing it gives up a room in progress.
  </p>
  {#if complaint}
    <p class="selectable complaint" role="alert">{complaint}</p>
  {:else if chosen}
    <p role="status">Checking that it can be won…</p>
  {/if}
  <div class="actions">
    {#if dropped && !complaint}<button class="button primary" onclick={() => open(dropped)}>
        <span>Play {dropped.name}</span>
      </button>{/if}
    <button class={['button', { primary: !dropped || complaint }]} onclick={pick}>
      Choose a file…
    </button>
    <button class="button" onclick={dialogs.close}>Cancel</button>
  </div>
</Dialog>

<style>
  .complaint {
    color: var(--red);
  }

  span {
    max-width: 20rem;
    overflow: hidden;
    text-overflow: ellipsis;
  }
</style>
