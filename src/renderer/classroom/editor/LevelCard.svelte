<script lang="ts">
  import type { DraftLevel } from '../../../shared/drafts'
  import type { LevelKit } from '../../ui/editing/level-kit'
  import { takeFocus } from '../../ui/focus'
  import Thumbnail from './Thumbnail.svelte'

  interface Props {
    level: DraftLevel
    number: number
    kit: LevelKit | undefined
    focused: boolean
    onopen: () => void
    onmove: (by: number) => void
    /** A full pack has none. */
    oncopy: (() => void) | undefined
    ondelete: () => void
  }
  const { level, number, kit, focused, onopen, onmove, oncopy, ondelete }: Props = $props()
</script>

<li class="panel">
  <button class="open" onclick={onopen} {@attach focused && takeFocus}>
    <span class="label">{number} · {kit?.noun}</span>
    <Thumbnail cells={kit?.thumbnail(level) ?? []} />
    <strong class="cut">{level.title || 'Untitled'}</strong>
  </button>
  <div class="actions">
    <button
      class="button small quiet"
      aria-label="Move level {number} earlier"
      title="Move earlier"
      onclick={() => onmove(-1)}
    >
      ←
    </button>
    <button
      class="button small quiet"
      aria-label="Move level {number} later"
      title="Move later"
      onclick={() => onmove(1)}
    >
      →
    </button>
    <button
      class="button small quiet"
      aria-label="Copy level {number}"
      disabled={!oncopy}
      onclick={oncopy}
    >
      Copy
    </button>
    <button class="button small quiet" aria-label="Delete level {number}" onclick={ondelete}>
      Delete
    </button>
  </div>
</li>

<style>
  li,
  .open {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }

  @media (hover: hover) {
    li:has(.open:hover) {
      border-color: var(--primary);
    }
  }

  .actions {
    justify-content: space-between;
    gap: 0;
  }
</style>
