<!-- @component Says whose program is open, and leads to their other code or away from it. -->
<script lang="ts">
  import type { Borrowed } from '../classroom/borrowed'

  interface Props {
    borrowed: Borrowed
    /** With nothing, it opens the player's own code. */
    onopen: (borrowed?: Borrowed) => void
    onback: () => void
  }
  const { borrowed, onopen, onback }: Props = $props()
  const { name, work } = $derived(borrowed)
</script>

<aside aria-label="Someone else’s program">
  {#if work && work.code !== work.latest}
    {const isLatest = $derived(borrowed.code === work.latest)}
    <p>
      {isLatest ? 'The latest code' : `Earlier code, which earns ${work.stars} of 3 stars,`} from
      <strong><bdi>{name}</bdi></strong>. Changes are not kept.
    </p>
    <button
      class="button small"
      onclick={() => onopen({ ...borrowed, code: isLatest ? work.code : work.latest })}
    >
      {isLatest ? 'Best code' : 'Latest code'}
    </button>
  {:else}
    <p>From <strong><bdi>{name}</bdi></strong>. Changes to this program are not kept.</p>
  {/if}
  <button class="button small" onclick={onback}>Back to the class</button>
  <button class="button small" onclick={() => onopen()}>Back to my code</button>
</aside>

<style>
  aside {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: var(--space-3);
    padding: var(--space-1) var(--space-4);
    background: var(--lit);
    font-size: var(--control-size);
  }

  p {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
