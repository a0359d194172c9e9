<!-- @component The editor's first screen: one pack, and its levels in their order. -->
<script lang="ts">
  import { omit } from 'es-toolkit'
  import { tick, type Snippet } from 'svelte'
  import { MAX_PACK_LEVELS } from '../../../shared/packs'
  import type { DraftLevel } from '../../../shared/drafts'
  import { client } from '../../bridge/client.svelte'
  import { pickFiles, sendFile } from '../../bridge/files'
  import BackButton from '../../ui/BackButton.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import { LONGEST_TITLE, type LevelKit } from '../../ui/editing/level-kit'
  import { takeFocus } from '../../ui/focus'
  import { APP } from '../../ui/input/controls'
  import { onControl } from '../../ui/input/live-controls'
  import { route } from '../../ui/route.svelte'
  import TopBar from '../../ui/TopBar.svelte'
  import CopyDialog from './CopyDialog.svelte'
  import { drafts } from './drafts.svelte'
  import ExportDialog from './ExportDialog.svelte'
  import LevelCard from './LevelCard.svelte'
  import type { OpenDraft } from './open-draft.svelte'
  import UndoButtons from './UndoButtons.svelte'

  interface Props {
    draft: OpenDraft
    kits: readonly LevelKit[]
    /** The id of the level that was open last, which takes the focus. */
    left: string | undefined
    end: Snippet
    onopen: (level: string) => void
  }
  const { draft, kits, left, end: shellButtons, onopen }: Props = $props()

  const { title, levels } = $derived(draft.pack)
  const isFull = $derived(levels.length >= MAX_PACK_LEVELS)
  let dialog = $state<'copy' | 'export' | 'delete'>()
  const close = () => (dialog = undefined)

  const add = (level: Omit<DraftLevel, 'id'>) =>
    onopen(draft.addLevel(omit(level, ['chapter', 'label'])))

  /** Moving an element takes the focus from it. */
  async function move(level: DraftLevel, to: number) {
    const focused = document.activeElement
    draft.change({ levels: levels.filter((other) => other !== level).toSpliced(to, 0, level) })
    await tick()
    if (focused instanceof HTMLElement) focused.focus()
  }

  async function openFile() {
    const [file] = await pickFiles({ accept: '', multiple: false })
    if (!file) return
    const read = await sendFile(file, 'pack', (carried) => client.call('readLevels', carried))
    const complain = (message: string) => client.warn({ id: 'editor', message })
    if (!read.ok) complain(read.error)
    else if ('pack' in read.value) drafts.begin(read.value.pack)
    else if (isFull) complain(`A pack holds ${MAX_PACK_LEVELS} levels at most.`)
    else add(read.value.level)
  }

  onControl(APP.back, () => route.show())
</script>

<TopBar>
  <BackButton />
  <h1 class="title cut">Level editor</h1>
  {#snippet end()}
    <button class="button quiet" onclick={() => drafts.begin()}>New pack</button>
    <button class="button quiet" onclick={openFile}>Edit a file…</button>
    <button class="button quiet" onclick={() => (dialog = 'delete')}>Delete pack</button>
    {@render shellButtons()}
  {/snippet}
</TopBar>

<main class="listing">
  <div class="actions">
    <label>
      <span class="label">Pack</span>
      <input
        type="text"
        aria-label="Pack title"
        maxlength={LONGEST_TITLE}
        value={title}
        oninput={({ currentTarget }) => draft.change({ title: currentTarget.value }, 'title')}
      />
    </label>
    {#if drafts.all.length > 1}
      <select aria-label="Your packs" bind:value={drafts.current}>
        {#each drafts.all as each (each.name)}<option value={each}>{each.pack.title}</option>{/each}
      </select>
    {/if}
    <UndoButtons {draft} />
    <button
      class="button primary"
      disabled={levels.length === 0}
      onclick={() => (dialog = 'export')}
    >
      Save for pupils…
    </button>
  </div>

  <div class="actions" role="group" aria-label="Add a level">
    {#each kits as kit, index (kit.game)}
      <button
        class={['button', { primary: levels.length === 0 }]}
        disabled={isFull}
        onclick={() => add(kit.blank)}
        {@attach index === 0 && !left && takeFocus}
      >
        New {kit.noun}
      </button>
    {/each}
    <button class="button" disabled={isFull} onclick={() => (dialog = 'copy')}>
      Start from a built-in level…
    </button>
    {#if isFull}<p class="soft">A pack holds {MAX_PACK_LEVELS} levels at most.</p>{/if}
  </div>

  {#if levels.length === 0}
    <ol class="steps">
      <li class="panel">
        <h2 class="title">1. Draw</h2>
        <p>Paint a pitch or a room. Turnstone tells you as you draw whether it can be won.</p>
      </li>
      <li class="panel">
        <h2 class="title">2. Try</h2>
        <p>
          Write the task and the hints, and try the level as a pupil would. No typed code is needed.
        </p>
      </li>
      <li class="panel">
        <h2 class="title">3. Hand out</h2>
        <p>Save the pack as one file. Pupils drop it on Turnstone, and earn stars in it.</p>
      </li>
    </ol>
  {:else}
    <ol aria-label="Levels">
      {#each levels as level, index (level.id)}
        <LevelCard
          {level}
          number={index + 1}
          kit={kits.find(({ game }) => game === level.game)}
          focused={level.id === left}
          onopen={() => onopen(level.id)}
          onmove={(by: number) => move(level, Math.max(0, index + by))}
          oncopy={isFull ? undefined : () => draft.addLevel(level, index + 1)}
          ondelete={() => draft.change({ levels: levels.toSpliced(index, 1) })}
        />
      {/each}
    </ol>
  {/if}
</main>

{#if dialog === 'copy'}
  <CopyDialog {kits} onchoose={add} onclose={close} />
{:else if dialog === 'export'}
  <ExportDialog pack={draft.pack} {kits} {onopen} onclose={close} />
{:else if dialog === 'delete'}
  <Dialog title="Delete this pack?" onclose={close}>
    <p>
      Your draft of <strong><bdi>{title}</bdi></strong> goes for good, with your solutions. Files that
      you have handed out still work.
    </p>
    <div class="actions">
      <button class="button" onclick={close}>Keep it</button>
      <button class="button danger" onclick={() => drafts.delete(draft).then(close)}>Delete</button>
    </div>
  </Dialog>
{/if}

<style>
  main {
    position: relative;
    gap: var(--space-4);
    overflow-y: auto;
  }

  main > .actions,
  label {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  label {
    flex: 0 1 24rem;
  }

  input[type='text'] {
    flex: 1;
    width: 0;
    font: 700 var(--size-large) var(--font-title);
  }

  select {
    max-width: 12rem;
  }

  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(15rem, 100%), 1fr));
    gap: var(--space-3);
  }

  .steps {
    grid-template-columns: repeat(auto-fit, minmax(min(15rem, 100%), 1fr));
  }

  .steps p {
    margin-top: var(--space-2);
  }
</style>
