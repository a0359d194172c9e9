<!-- @component Says whose program is in the debugger, and leads to the next pupil, their changes and a comment. -->
<script lang="ts">
  import { describeEffort, describeFailure } from '../../../shared/class/stuck'
  import { REVIEW } from '../../ui/input/controls'
  import Key from '../../ui/input/Key.svelte'
  import { onControl } from '../../ui/input/live-controls'
  import Words from '../../ui/Words.svelte'
  import type { Classroom } from '../classroom.svelte'
  import ChangesDialog from './ChangesDialog.svelte'
  import CommentDialog from './CommentDialog.svelte'
  import type { Review } from './review.svelte'

  const { classroom, review }: { classroom: Classroom; review: Review } = $props()
  const { borrowed, level, programs, index } = $derived(review)
  const { pupil, work } = $derived(review.current)
  const comments = $derived(pupil ? classroom.commentsOn(pupil, level) : [])
  let open = $state<'changes' | 'comment'>()
  const close = () => (open = undefined)

  const about = $derived.by(() => {
    if (!work) return 'Your edits are not kept.'
    if (borrowed.code === work.latest)
      return `${describeEffort(work)}. ${describeFailure(work) || 'Your edits are not kept.'}`
    return borrowed.code === work.code
      ? `Earlier code, which earns ${work.stars} of 3 stars.`
      : 'An earlier version.'
  })

  onControl(REVIEW.next, () => review.move(1), { when: () => programs.length > 1 })
  onControl(REVIEW.previous, () => review.move(-1), { when: () => programs.length > 1 })
  onControl(REVIEW.comment, () => (open = 'comment'), { when: () => pupil !== undefined })
</script>

<aside aria-label="Someone else’s program">
  {#if programs.length > 1}
    <button class="button small" aria-label="Previous pupil" onclick={() => review.move(-1)}>
      ‹
    </button>
    <button class="button small" onclick={() => review.move(1)}>
      Next <span class="unseen">pupil</span>
      <Key control={REVIEW.next} />
    </button>
  {/if}
  <p class="cut" aria-live="polite" title={about}>
    <strong><bdi>{borrowed.name}</bdi></strong>{programs.length > 1
      ? `, ${index + 1} of ${programs.length}`
      : ''}. <Words text={about} />
  </p>
  {#if work && pupil}
    {#if borrowed.code !== work.latest}
      <button class="button small" onclick={() => review.show(work.latest)}>Latest code</button>
    {:else if borrowed.code !== work.code}
      <button class="button small" onclick={() => review.show(work.code)}>Best code</button>
    {/if}
    <button class="button small" onclick={() => (open = 'changes')}>Changes</button>
    <button class="button small" onclick={() => (open = 'comment')}>
      Comment{comments.length > 0 ? ` (${comments.length})` : ''}
      <Key control={REVIEW.comment} />
    </button>
  {/if}
</aside>

{#if pupil && open === 'changes'}
  <ChangesDialog {pupil} {review} onclose={close} />
{:else if pupil && open === 'comment'}
  <CommentDialog {classroom} {pupil} {level} program={borrowed} onclose={close} />
{/if}

<style>
  aside {
    display: flex;
    flex: none;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-1) var(--space-4);
    background: var(--lit);
    font-size: var(--control-size);
  }

  p {
    flex: 1;
  }

  aside .button {
    position: relative;
    flex: none;
    font-size: inherit;
    white-space: nowrap;
  }

  @container page (width < 54rem) {
    aside :global(kbd) {
      display: none;
    }
  }
</style>
