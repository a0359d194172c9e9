<script lang="ts">
  import { onMount } from 'svelte'
  import { FILE_HEAD_BYTES, type CarriedFile, type FileKind } from '../../shared/files'
  import { client } from '../bridge/client.svelte'
  import { carry, pickFiles, sendFile } from '../bridge/files'
  import { withdrawable } from '../bridge/question.svelte'
  import Dialog from '../common/Dialog.svelte'
  import { takeFocus } from '../common/focus'
  import { Imports } from '../players/imports.svelte'
  import { gameUis } from '../registry'
  import { dialogs } from './dialogs.svelte'
  import { route } from './route.svelte'

  /** A file that was dropped or double-clicked. */
  const { given }: { given: File | undefined } = $props()
  /** A drop can be a slip of the hand, so one that would change anything waits for a yes. */
  let offered = $state.raw<{ file: File; kind: FileKind }>()
  let room = $state.raw<CarriedFile>()
  let complaint = $state<string>()

  const OPENERS: Record<FileKind, (file: File) => Promise<void> | void> = {
    async level(file) {
      const carried = await carry(file, 'level')
      if (!carried.ok) complaint = carried.error
      else if (client.player) room = carried.value
      else complaint = 'Choose who is playing first.'
    },
    async replay(file) {
      const replay = await sendFile(file, 'replay', (one) => client.call('openReplay', one))
      if (!replay.ok) complaint = replay.error
      else {
        route.replay = replay.value
        dialogs.close()
      }
    },
    profile(file) {
      dialogs.open = { kind: 'import', imports: new Imports([file]) }
    },
  }

  async function open(file: File | undefined, chosen: boolean) {
    if (!file) return
    complaint = offered = room = undefined
    const kind = await sendFile(file, FILE_HEAD_BYTES, (head) => client.call('fileKind', head))
    if (!kind.ok) complaint = kind.error
    else if (chosen || kind.value === 'replay') await OPENERS[kind.value](file)
    else offered = { file, kind: kind.value }
  }

  async function pick() {
    await open((await pickFiles({ accept: '', multiple: false }))[0], true)
  }

  onMount(() => open(given, false))

  // An effect, so that closing the dialog cancels the check.
  $effect(() => {
    if (!room) return undefined
    return withdrawable('openLevelFile', { profile: client.profile, ...room }, (reply) => {
      if (reply.ok) {
        dialogs.close()
        route.show(gameUis.find(({ id }) => id === reply.value))
      } else {
        complaint = reply.error.message
      }
    })
  })
</script>

<Dialog title="Open a file" onclose={dialogs.close}>
  <p class="soft">
    Choose a room, a replay or a profile, or drop one on the window. Playing a room gives up the one
    in progress.
  </p>
  {#if complaint}
    <p class="complaint" role="alert">{complaint}</p>
  {:else if room}
    <p role="status">Checking that it can be won…</p>
  {/if}
  <div class="actions">
    {#if offered}
      {const { file, kind } = $derived(offered)}
      <button class="button primary" onclick={() => open(file, true)} {@attach takeFocus}>
        <span>{kind === 'profile' ? 'Import' : 'Play'} {file.name}</span>
      </button>
    {/if}
    <button class={['button', { primary: !offered }]} onclick={pick}>Choose a file…</button>
    <button class="button" onclick={dialogs.close}>Cancel</button>
  </div>
</Dialog>

<style>
  span {
    max-width: 20rem;
    overflow: hidden;
    text-overflow: ellipsis;
  }
</style>
