<script lang="ts">
  import { USUAL_GAMES } from '../../shared/bots'
  import type { GameChoice } from '../../shared/programs'
  import type { MarkedProgram } from '../../shared/class-calls'
  import HandInButtons from '../classroom/HandInButtons.svelte'
  import { describeMarking, shortenPaths } from '../classroom/words'
  import Dialog from '../ui/Dialog.svelte'
  import type { ClassCheck } from './class-check.svelte'
  import ClassRow from './ClassRow.svelte'
  import type { Borrowed } from '../classroom/borrowed'
  import type { Workspace } from './workspace.svelte'

  interface Props {
    workspace: Workspace
    check: ClassCheck
    ondebug: (program: Borrowed) => void
    onclose: () => void
  }
  const { workspace, check, ondebug, onclose }: Props = $props()
  const { handIns, choice } = $derived(check)
  const { rows } = $derived(handIns)
  const shorten = $derived(shortenPaths(rows.map(({ name }) => name)))
  const status = $derived.by(() => {
    if (handIns.reading > 0) return 'Reading the files…'
    if (rows.length === 0) return 'Drop files, folders or a zip here, or add them below.'
    return describeMarking(handIns, `${check.passed} of ${rows.length} passed.`)
  })
  /** The seed and class that the workbench has now. */
  const chosen = $derived(workspace.series?.first)

  $effect(() => {
    if (chosen && rows.length === 0) check.choice = chosen
  })

  function describeChoice({ seed, class: wanted }: GameChoice): string {
    const classes = workspace.ui.bots?.classes ?? []
    const hero = classes.find(({ id }) => id === wanted) ?? classes[0]
    return hero ? `seed ${seed}, as a ${hero.name}` : `seed ${seed}`
  }

  function open(path: string, marked: MarkedProgram) {
    const name = shorten(path)
    // The pupil may be named by a folder or by the file, so both are kept.
    const owner = name.replace(/\.(m?js|py|txt|zip)\b/gi, '')
    const played = marked.type === 'batch' ? marked : undefined
    ondebug({ name, owner, code: marked.code, language: marked.language, played })
  }
</script>

<svelte:document ondrop={(event) => handIns.drop(event)} />

<Dialog title="Check a class’s programs" wide {onclose}>
  <p class="class-check">
    {#if choice}
      Each bot plays {USUAL_GAMES.toLocaleString('en')} games of
      <strong>{check.level.title}</strong>
      with <strong>{describeChoice(choice)}</strong>.
    {:else}
      Each file is checked against <strong>{check.level.title}</strong>.
    {/if}
    {rows.length > 0
      ? 'A name opens that program in the debugger.'
      : 'Your own code and stars stay as they are.'}
  </p>
  {#if choice && chosen && describeChoice(chosen) !== describeChoice(choice)}
    <p>
      <button class="button small" onclick={() => check.checkAgain(chosen)}>
        Check again with {describeChoice(chosen)}
      </button>
    </p>
  {/if}
  {#if rows.length > 0}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
    <div class="panel data-table selectable small" role="region" aria-label="Hand-ins" tabindex="0">
      <table>
        <thead>
          <tr class="label">
            <th>Program</th>
            {#if choice}
              <th colspan="2">Games</th>
            {:else}
              <th>{workspace.ui.words.won}</th>
              <th>Stars</th>
            {/if}
            <th>Result</th>
          </tr>
        </thead>
        <tbody>
          {#each rows as row (row)}
            <ClassRow {row} label={shorten(row.name)} onopen={(marked) => open(row.name, marked)} />
          {/each}
        </tbody>
      </table>
    </div>
  {/if}
  {#if handIns.refusal}<p class="complaint" role="alert">{handIns.refusal}</p>{/if}
  <p role="status"><strong>{status}</strong> <span class="soft">{handIns.note}</span></p>
  <div class="actions">
    <HandInButtons {handIns} />
    <button class="button close" onclick={onclose}>Close</button>
  </div>
</Dialog>

<style>
  /* Paths and reasons are long. */
  :global(dialog.wide):has(> .class-check) {
    width: 62rem;
  }

  /* The table gives way, so that the totals stay in sight. */
  :global(dialog) > div.data-table {
    flex: 0 1 auto;
    min-height: 6rem;
  }

  th {
    white-space: nowrap;
  }

  .close {
    margin-left: auto;
  }
</style>
