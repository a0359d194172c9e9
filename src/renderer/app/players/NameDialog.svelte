<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { Reply } from '../../../shared/contract'
  import Dialog from '../../ui/Dialog.svelte'
  import TextField from '../../ui/TextField.svelte'

  interface Props {
    title: string
    name?: string
    /** What the button that takes the name says. */
    verb: string
    save: (name: string) => Promise<Reply<'addPlayer'>>
    onclose: () => void
    children?: Snippet
  }
  const { title, name = '', verb, save, onclose, children }: Props = $props()
  const complaintId = $props.id()

  let typed = $derived(name)
  let complaint = $state<string>()

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault()
    const reply = await save(typed)
    if (reply.ok) onclose()
    else complaint = reply.error.message
  }

  const selectAll = (event: { currentTarget: HTMLInputElement }) => event.currentTarget.select()
</script>

<Dialog {title} {onclose}>
  <form {onsubmit}>
    <TextField
      label="Name"
      bind:value={typed}
      aria-invalid={complaint !== undefined}
      aria-describedby={complaint && complaintId}
      onfocus={selectAll}
      oninput={() => (complaint = undefined)}
    />
    {#if complaint}<p class="complaint" id={complaintId} role="alert">{complaint}</p>{/if}
    <div class="actions">
      <button class="button primary">{verb}</button>
      <button class="button" type="button" onclick={onclose}>Cancel</button>
    </div>
  </form>
  {@render children?.()}
</Dialog>
