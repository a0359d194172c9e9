<!-- @component Makes a profile for each name in a list that is pasted, or opened from a spreadsheet. -->
<script lang="ts">
  import { counted, listOf } from '../../../base/words'
  import { decodeClassList, MAX_LIST_BYTES } from '../../../shared/class/class-list'
  import { namesIn, readClassList } from '../../../shared/class/class-list'
  import type { PlayerReplies } from '../../../shared/player-calls'
  import { client } from '../../bridge/client.svelte'
  import { droppedFiles, pickFiles } from '../../bridge/files'
  import Dialog from '../../ui/Dialog.svelte'
  import { takeFocus } from '../../ui/focus'

  const { onclose }: { onclose: () => void } = $props()

  let text = $state('')
  let refusal = $state<string>()
  let isAdding = $state(false)
  let outcome = $state.raw<PlayerReplies['addClassList']>()

  const read = $derived(readClassList(text))
  const list = $derived(read.ok ? read.value : undefined)
  /** In the order in which they were ticked, which is how a name is put together. */
  let columns = $derived(list?.nameColumns ?? [])
  const names = $derived(list ? namesIn(list, columns) : [])
  const complaint = $derived(read.ok ? refusal : read.error)

  const tick = (column: number, isOn: boolean) =>
    (columns = isOn ? [...columns, column] : columns.filter((each) => each !== column))

  async function take(file: File | undefined) {
    if (!file) return
    // One byte past the limit is enough to refuse it.
    const buffer = await file
      .slice(0, MAX_LIST_BYTES + 1)
      .arrayBuffer()
      .catch(() => undefined)
    const decoded = buffer && decodeClassList(file.name, new Uint8Array(buffer))
    if (decoded?.ok) text = decoded.value
    refusal = decoded?.ok ? undefined : (decoded?.error ?? `${file.name} cannot be read.`)
  }

  async function pick() {
    const [file] = await pickFiles({ accept: '.csv,.tsv,.txt', multiple: false })
    await take(file)
  }

  function ondrop(event: DragEvent) {
    const [dropped] = droppedFiles(event)
    if (dropped) event.preventDefault()
    void take(dropped?.file)
  }

  async function add() {
    isAdding = true
    const reply = await client.call('addClassList', { names })
    isAdding = false
    if (!reply.ok) refusal = reply.error.message
    else if (reply.value.known.length + reply.value.numbered.length > 0) outcome = reply.value
    else onclose()
  }
</script>

<svelte:document {ondrop} />

<Dialog title="Add a class" wide {onclose}>
  {#if outcome}
    {const { added, known, numbered } = $derived(outcome)}
    <div role="status" class="selectable">
      <p><strong>{counted(added, 'player')} added.</strong></p>
      {#if known.length > 0}<p>Here already, and left as they are: {listOf(known, 'and')}.</p>{/if}
      {#if numbered.length > 0}
        <p>
          Some share a name, so these have a number until you rename them: {listOf(
            numbered,
            'and',
          )}.
        </p>
      {/if}
    </div>
    <div class="actions">
      <button class="button primary" onclick={onclose} {@attach takeFocus}>Done</button>
    </div>
  {:else}
    <label class="list">
      <span>Paste the names, one to a line, or open the class’s spreadsheet as CSV.</span>
      <textarea
        class="printout"
        spellcheck="false"
        bind:value={text}
        oninput={() => (refusal = undefined)}
        {@attach takeFocus}></textarea>
    </label>
    {#if list && list.columns.length > 1}
      <fieldset class="actions small">
        <legend class="label">Make the names from</legend>
        {#each list.columns as heading, column (column)}
          <label class="button small">
            <input
              type="checkbox"
              bind:checked={() => columns.includes(column), (isOn) => tick(column, isOn)}
            />
            <span class="cut">{heading || `Column ${column + 1}`}</span>
          </label>
        {/each}
      </fieldset>
    {/if}
    {#if complaint}<p class="complaint" role="alert">{complaint}</p>{/if}
    {#if names.length > 0}
      <ul class="actions small" aria-label="New players">
        {#each names as name, index (index)}<li class="cut"><bdi>{name}</bdi></li>{/each}
      </ul>
    {/if}
    <div class="actions">
      <button class="button primary" disabled={names.length === 0 || isAdding} onclick={add}>
        Add {names.length > 0 ? counted(names.length, 'player') : 'players'}
      </button>
      <button class="button" onclick={pick}>Open a CSV…</button>
      <button class="button" onclick={onclose}>Cancel</button>
    </div>
  {/if}
</Dialog>

<style>
  .list {
    display: grid;
    gap: var(--space-2);
  }

  textarea.printout {
    height: 9rem;
    white-space: pre;
  }

  legend {
    margin-bottom: var(--space-1);
    padding: 0;
  }

  label.button {
    max-width: 12rem;
  }

  li {
    padding: 0 var(--space-2);
    border-radius: var(--radius-small);
    background: var(--raised);
  }
</style>
