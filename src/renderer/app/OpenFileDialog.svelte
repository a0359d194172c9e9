<script lang="ts">
  import { client } from '../bridge/client.svelte'
  import { pickFiles } from '../bridge/files'
  import { withdrawable } from '../bridge/question.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import { takeFocus } from '../ui/focus'
  import { gameUis } from './registry'
  import { dialogs } from '../ui/dialogs.svelte'
  import { openedFiles } from './opened-files.svelte'
  import { route } from '../ui/route.svelte'

  const { profiles, packs, comments, games, complaints, room } = $derived(openedFiles)

  /** One button imports all the profiles, and each other file has its own. */
  const choices = $derived([
    ...profiles.slice(0, 1).map(({ file }) => ({
      label: `Import ${profiles.length === 1 ? file.name : `${profiles.length} profiles`}`,
      take: () => openedFiles.importProfiles(),
    })),
    ...packs.map((offer) => ({
      label: `Add ${offer.file.name}`,
      take: () => openedFiles.open(offer),
    })),
    ...comments.map((offer) => ({
      label: `Read ${offer.file.name}`,
      take: () => openedFiles.open(offer),
    })),
    ...games.map((offer) => ({
      label: `${offer.kind === 'level' ? 'Play' : 'Watch'} ${offer.file.name}`,
      take: () => openedFiles.open(offer),
    })),
  ])

  async function pick() {
    await openedFiles.choose(await pickFiles({ accept: '', multiple: true }))
  }

  // An effect, so that closing the dialog cancels the check.
  $effect(() => {
    if (!room) return undefined
    return withdrawable('openLevelFile', { profile: client.profile, ...room }, (reply) => {
      if (reply.ok) {
        dialogs.close()
        route.show(gameUis.find(({ id }) => id === reply.value))
      } else {
        openedFiles.complain(reply.error.message)
      }
    })
  })
</script>

<Dialog title="Open a file" onclose={dialogs.close}>
  <p class="soft">
    Choose a pack, a room, a replay or profiles, or drop them on the window. Playing a room gives up
    the one in progress.
  </p>
  {#if choices.length > 0}
    <div class="lines">
      {#each choices as { label, take }, index (index)}
        <button
          class={['button', { primary: index === 0 }]}
          onclick={take}
          {@attach index === 0 && takeFocus}
        >
          <span>{label}</span>
        </button>
      {/each}
    </div>
  {/if}
  {#if complaints.length > 0}
    <div class="lines" role="alert">
      {#each complaints as complaint, index (index)}<p class="complaint">{complaint}</p>{/each}
    </div>
  {/if}
  {#if room}<p role="status">Checking that it can be won…</p>{/if}
  <div class="actions">
    <button class={['button', { primary: choices.length === 0 }]} onclick={pick}>
      Choose a file…
    </button>
    <button class="button" onclick={dialogs.close}>Cancel</button>
  </div>
</Dialog>

<style>
  .lines {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }

  span {
    overflow: hidden;
    text-overflow: ellipsis;
  }
</style>
