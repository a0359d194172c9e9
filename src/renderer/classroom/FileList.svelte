<!-- @component Says what has become of each of the class's files. -->
<script lang="ts">
  import { counted } from '../../base/words'
  import type { ClassFile } from '../../shared/class-calls'
  import { shortenPaths } from '../../shared/class/pupils'
  import { describeTime } from '../ui/describe-time'
  import Dialog from '../ui/Dialog.svelte'
  import { takeFocus } from '../ui/focus'
  import type { Classroom } from './classroom.svelte'

  const { classroom }: { classroom: Classroom } = $props()
  const { files } = $derived(classroom)
  const shorten = $derived(shortenPaths(files.all.map(({ path }) => path)))
  const lines = $derived(new Map(classroom.lines.map((line) => [line.file, line])))
  /** Those that a teacher must do something about come first. */
  const sorted = $derived(
    files.all.toSorted((a, b) => Number(b.kind === 'unusable') - Number(a.kind === 'unusable')),
  )
  let isAsking = $state(false)

  function describe(file: ClassFile): string {
    const { label = '', marks, reason = '' } = lines.get(file.path) ?? {}
    if (file.kind !== 'profile' || !marks) return reason
    const { saved } = file.outline
    const when = saved ? `, handed in ${describeTime(saved)}` : ''
    return [`The work of ${label}${when}.`, ...marks.problems].join(' ')
  }

  function clear() {
    isAsking = false
    void classroom.clear()
  }
</script>

<div class="keeping">
  <p class="soft small">
    {counted(files.all.length, 'file')}, kept on this computer until you clear the class.
  </p>
  <button class="button small" onclick={() => (isAsking = true)}>Clear the class…</button>
</div>
<div class="panel data-table selectable small" role="region" aria-label="Files">
  <table>
    <thead>
      <tr class="label">
        <th>File</th>
        <th colspan="2">What it is</th>
      </tr>
    </thead>
    <tbody>
      {#each sorted as file (file.id)}
        <tr>
          <td class="name" title={file.path}><bdi>{shorten(file.path)}</bdi></td>
          <td class={{ unmarked: file.kind === 'unusable' }}>{describe(file)}</td>
          <td class="remove">
            <button
              class="button small quiet"
              aria-label="Remove {shorten(file.path)}"
              data-once
              onclick={() => files.remove(file)}
            >
              Remove
            </button>
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
</div>

{#if isAsking}
  <Dialog title="Clear the class?" onclose={() => (isAsking = false)}>
    <p>
      Turnstone forgets its copy of these files, and your comments on them. The files themselves
      stay where they are, and so do any comments that you have saved.
    </p>
    <div class="actions">
      <button class="button danger" onclick={clear}>Clear</button>
      <button class="button" onclick={() => (isAsking = false)} {@attach takeFocus}>Cancel</button>
    </div>
  </Dialog>
{/if}

<style>
  .keeping {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-3);
  }

  .name {
    width: 35%;
  }

  .unmarked {
    color: var(--ember);
  }

  .remove {
    width: 1%;
    overflow-wrap: normal;
  }
</style>
