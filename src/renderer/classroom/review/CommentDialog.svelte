<!-- @component A teacher's comments on one pupil's level, and the form for one more. -->
<script lang="ts">
  import { MAX_COMMENT_LENGTH } from '../../../shared/class/comments'
  import type { WrittenProgram } from '../../../shared/programs'
  import { client } from '../../bridge/client.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import { takeFocus } from '../../ui/focus'
  import type { Classroom } from '../classroom.svelte'
  import CommentText from '../comments/CommentText.svelte'
  import type { Pupil } from '../pupil'

  interface Props {
    classroom: Classroom
    pupil: Pupil
    level: string
    /** As the pupil wrote it, whatever the teacher has tried in it since. */
    program: WrittenProgram
    onclose: () => void
  }
  const { classroom, pupil, level, program, onclose }: Props = $props()

  const lines = $derived(
    program.code
      .split('\n')
      .map((code, index) => ({ number: index + 1, code, language: program.language }))
      .filter(({ code }) => /[^\s{}]/.test(code)),
  )
  /** The last comment on this level to anyone else, since pupils who are stuck together need the same. */
  const lastSaid = $derived(
    classroom.comments.findLast((each) => each.level === level && !pupil.owns(each.pupil))?.text,
  )
  let text = $state('')
  /** 0 is the whole level. */
  let number = $state(0)
  let complaint = $state<string>()
  let isSaving = false

  /** Leaving by Esc saves too, so that no slip of the hand loses what was written. */
  async function saveAndClose(event?: SubmitEvent) {
    event?.preventDefault()
    if (isSaving) return
    isSaving = true
    const line = lines.find((each) => each.number === number)
    complaint = text.trim() ? await classroom.comment(pupil, { level, text, line }) : undefined
    isSaving = false
    if (complaint && event) return
    if (complaint) client.warn({ id: 'comment', message: `“${text}” was not saved. ${complaint}` })
    onclose()
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLTextAreaElement }) {
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return
    event.preventDefault()
    event.currentTarget.form?.requestSubmit()
  }
</script>

<Dialog title="Comments for {pupil.label}" wide onclose={saveAndClose}>
  {#each classroom.commentsOn(pupil, level) as comment (comment.id)}
    <div class="panel written">
      <CommentText {comment} code={program.code} />
      <button
        class="button small quiet"
        data-once
        onclick={() => classroom.removeComment(pupil, comment)}
      >
        Delete
      </button>
    </div>
  {/each}
  <form onsubmit={saveAndClose}>
    <label>
      <span class="label">About</span>
      <select bind:value={number}>
        <option value={0}>The whole level</option>
        {#each lines as line (line.number)}
          <option value={line.number}>Line {line.number}: {line.code.trim()}</option>
        {/each}
      </select>
    </label>
    <label>
      <span class="label">Comment</span>
      <textarea
        rows="3"
        maxlength={MAX_COMMENT_LENGTH}
        bind:value={text}
        {onkeydown}
        {@attach takeFocus}></textarea>
    </label>
    {#if lastSaid && !text}
      <button class="button small again" type="button" onclick={() => (text = lastSaid)}>
        <span class="cut">Say again: {lastSaid}</span>
      </button>
    {/if}
    {#if complaint}<p class="complaint" role="alert">{complaint}</p>{/if}
    <p class="soft small">
      {pupil.handIn
        ? 'Afterwards, Save comments… on the class screen makes a file for each pupil.'
        : 'They will see it beside their code, the next time that they open this level.'}
    </p>
    <div class="actions">
      <button class="button primary" disabled={!text.trim()}>Add the comment</button>
      <button class="button" type="button" onclick={onclose}>Cancel</button>
    </div>
  </form>
</Dialog>

<style>
  .written {
    display: flex;
    align-items: start;
    justify-content: space-between;
    gap: var(--space-2);
    padding: var(--space-2) var(--space-3);
  }

  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
  }

  textarea {
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-small);
    background: var(--well);
    color: inherit;
    font: inherit;
    resize: none;
  }

  .again {
    align-self: start;
    max-width: 100%;
  }
</style>
