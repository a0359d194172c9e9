<!-- @component All of a teacher's comments to the player. It also takes in a file of more. -->
<script lang="ts">
  import { onMount } from 'svelte'
  import { FILE_KINDS } from '../../../shared/files'
  import type { CourseSummary } from '../../../shared/programs'
  import { client } from '../../bridge/client.svelte'
  import { pickFiles, sendFile } from '../../bridge/files'
  import Dialog from '../../ui/Dialog.svelte'
  import CommentText from './CommentText.svelte'
  import { ReceivedComments } from './received.svelte'

  interface Props {
    /** A file of comments that was dropped or opened. */
    file?: File
    onopen: (game: string, level: string) => void
    onclose: () => void
  }
  const { file, onopen, onclose }: Props = $props()

  const received = new ReceivedComments()
  let courses = $state.raw<readonly CourseSummary[]>([])
  let complaint = $state<string>()
  /** A file for someone of another name, which waits for a yes. */
  let doubted = $state.raw<{ file: File; pupil: string }>()

  const commented = $derived(
    [...new Set(received.all.map(({ level }) => level))].map((id) => {
      const course = courses.find(({ levels }) => levels.some((level) => level.id === id))
      const title = course?.levels.find((level) => level.id === id)?.title
      const comments = received.all.filter(({ level }) => level === id)
      return { id, game: course?.id, title, comments }
    }),
  )

  onMount(async () => {
    const reply = await client.call('courses', { profile: client.profile })
    if (reply.ok) courses = reply.value
  })

  $effect(() => {
    if (file) void take(file)
  })

  async function take(given: File, anyName = false) {
    const reply = await sendFile(given, 'comments', (carried) =>
      client.call('importComments', { ...carried, profile: client.profile, anyName }),
    )
    complaint = reply.ok ? undefined : reply.error
    doubted = reply.ok && !reply.value.taken ? { file: given, pupil: reply.value.pupil } : undefined
  }

  async function pick() {
    const accept = `.${FILE_KINDS.comments.extension}`
    const [picked] = await pickFiles({ accept, multiple: false })
    if (picked) await take(picked)
  }
</script>

<Dialog title="Comments from your teacher" wide {onclose}>
  {#if complaint}<p class="complaint" role="alert">{complaint}</p>{/if}
  {#if doubted}
    {const { file: other, pupil } = $derived(doubted)}
    <div class="panel bad line" role="alert">
      <p>
        These comments are for <bdi>{pupil}</bdi>, and you are <bdi>{client.player?.name}</bdi>.
      </p>
      <button class="button small" onclick={() => take(other, true)}>They are mine</button>
    </div>
  {/if}
  {#each commented as { id, game, title, comments } (id)}
    <section class="panel">
      <div class="line">
        <h3>{title ?? id}</h3>
        {#if game}
          <button class="button small" aria-label="Open {title}" onclick={() => onopen(game, id)}>
            Open
          </button>
        {/if}
      </div>
      {#each comments as comment (comment.id)}
        <div class="line">
          <CommentText {comment} />
          <label class="small">
            <input
              type="checkbox"
              bind:checked={() => comment.done ?? false, (done) => received.putAway(comment, done)}
            />
            Done
          </label>
        </div>
      {/each}
    </section>
  {:else}
    <p>None yet. If your teacher has given you a file of comments, open it here.</p>
  {/each}
  <div class="actions">
    <button class="button" onclick={pick}>Open a file of comments…</button>
    <button class="button" onclick={onclose}>Close</button>
  </div>
</Dialog>

<style>
  section {
    display: grid;
    gap: var(--space-2);
  }

  .line {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-3);
  }

  h3 {
    font-size: inherit;
  }

  label {
    display: flex;
    flex: none;
    align-items: center;
    gap: var(--space-1);
  }
</style>
