<!-- @component One level in the editor: its game's pages, and its proof beside them. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte'
  import type { Proof } from '../../../games/kit/editing'
  import type { DraftLevel, ProgramKey } from '../../../shared/drafts'
  import { client } from '../../bridge/client.svelte'
  import BackButton from '../../ui/BackButton.svelte'
  import { LONGEST_TITLE, type LevelKit } from '../../ui/editing/level-kit'
  import { APP } from '../../ui/input/controls'
  import { onControl } from '../../ui/input/live-controls'
  import TopBar from '../../ui/TopBar.svelte'
  import Findings from './Findings.svelte'
  import type { OpenDraft } from './open-draft.svelte'
  import { finished, hasFault, knownProof, proofKey, prove } from './proofs'
  import UndoButtons from './UndoButtons.svelte'

  interface Props {
    draft: OpenDraft
    level: DraftLevel
    kit: LevelKit
    /** The index of the page that is shown. */
    page: number
    end: Snippet
    /** With a key, the author writes that program. Without one, they try the level as a pupil. */
    ontry: (level: DraftLevel, key?: ProgramKey) => void
    onback: () => void
  }
  let { draft, level, kit, page = $bindable(), end, ontry, onback }: Props = $props()

  /** A stroke of the brush is proven once, when it pauses. */
  const PAUSE_MS = 200

  let sketch = $state.raw<unknown>()
  /** It stays on the screen, dimmed, until the next one is ready. */
  let latest = $state.raw<{ key: string; proof: Proof }>()
  const key = $derived(proofKey(level, kit))
  const proof = $derived(latest?.key === key ? latest.proof : undefined)

  $effect(() => {
    const wanted = key
    const now = untrack(() => level)
    const show = (proof: Proof) => (latest = { key: wanted, proof })
    // The host answers in order, so the last sketch to come is the right one.
    void client
      .call('sketchLevel', { level: now })
      .then((reply) => reply.ok && (sketch = reply.value))
    const known = knownProof(wanted)
    if (known) return void show(known)
    let withdraw: (() => void) | undefined
    const timer = setTimeout(() => (withdraw = prove(now, wanted, show)), PAUSE_MS)
    return () => {
      clearTimeout(timer)
      withdraw?.()
    }
  })

  const onchange = (changed: DraftLevel, gesture?: string) => draft.changeLevel(changed, gesture)
  const onwrite = (program?: ProgramKey) => ontry(finished(level, proof), program)
  const Page = $derived(kit.pages[page]?.Page)

  onControl(APP.back, () => onback())
</script>

<TopBar {end}>
  <BackButton to="Pack" onclick={onback} />
  <h1 class="unseen">{kit.noun}</h1>
  <input
    type="text"
    aria-label="Level title"
    placeholder="Level title"
    maxlength={LONGEST_TITLE}
    value={level.title}
    oninput={({ currentTarget }) => onchange({ ...level, title: currentTarget.value }, 'title')}
  />
</TopBar>

<main>
  <div class="bar">
    <nav class="actions" aria-label="Parts of the level">
      {#each kit.pages as { name }, index (name)}
        <button
          class="button small tab"
          aria-pressed={index === page}
          onclick={() => (page = index)}
        >
          {name}
        </button>
      {/each}
    </nav>
    <UndoButtons {draft} />
  </div>
  <div class="page">
    {#if sketch && Page}<Page {level} {sketch} {proof} {onchange} {onwrite} />{/if}
  </div>
  <div class="side">
    <button class="button primary" onclick={() => onwrite()}>Try it as a pupil</button>
    <section
      class={['panel', { bad: proof && hasFault(proof) }]}
      aria-label="Check"
      aria-busy={!proof}
    >
      <h2 class="label">{proof ? 'Check' : 'Checking…'}</h2>
      <div class="small" aria-live="polite">
        <Findings findings={latest?.proof.findings ?? []} />
      </div>
    </section>
    {#if sketch && kit.Side && page === 0}
      <kit.Side {level} {sketch} {proof} {onchange} {onwrite} />
    {/if}
  </div>
</main>

<style>
  input[type='text'] {
    flex: 1 1 6rem;
    width: 0;
    max-width: 28rem;
    font: 700 var(--size-large) var(--font-title);
  }

  main {
    display: grid;
    flex: 1;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) 18rem;
    gap: var(--space-2) var(--space-3);
    min-height: 0;
    padding: var(--space-3) var(--space-4);
  }

  .bar {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    padding-inline: var(--space-1);
  }

  .page,
  .side {
    position: relative;
    display: flex;
    flex-direction: column;
    padding: var(--space-1);
    overflow-y: auto;
  }

  .side {
    grid-area: 1 / 2 / 3;
    gap: var(--space-3);
  }

  section {
    display: grid;
    gap: var(--space-2);
  }

  [aria-busy='true'] > div {
    opacity: 0.6;
  }

  /* With no room beside the map, the proof goes under it, and the two scroll together. */
  @container page (width < 50rem) or (aspect-ratio < 0.9) {
    main {
      grid-template: repeat(3, max-content) / minmax(0, 1fr);
      overflow-y: auto;
    }

    .page,
    .side {
      overflow: visible;
    }

    /* Its height owes nothing to the proof's, or the map would move under the brush. */
    .page {
      min-height: max(64cqh, 22rem);
    }

    .side {
      grid-area: auto;
    }
  }
</style>
