<script lang="ts">
  import Dialog from '../ui/Dialog.svelte'
  import StarRow from '../ui/StarRow.svelte'
  import { describeLevel, type Chapter } from './chapters'
  import LevelBadge from './LevelBadge.svelte'

  interface Props {
    chapters: readonly Chapter[]
    current: string | undefined
    onopen: (level: string) => void
    onclose: () => void
  }
  const { chapters, current, onopen, onclose }: Props = $props()

  const levels = $derived(chapters.flatMap((chapter) => chapter.levels))
  const stars = $derived(levels.reduce((sum, level) => sum + level.stars, 0))
</script>

<div class="map">
  <Dialog title="Course map" {onclose}>
    <div class="chapters">
      {#each chapters as { title, levels }, index (index)}
        <section>
          {#if title}<h3 class="label">
              {levels[0]?.pack === undefined ? index + 1 : 'Pack'} · {title}
            </h3>{/if}
          {#each levels as level (level.id)}
            <!-- svelte-ignore a11y_autofocus -->
            <button
              class="level"
              aria-label={describeLevel(level)}
              aria-current={level.id === current}
              autofocus={level.id === current}
              onclick={() => onopen(level.id)}
            >
              <LevelBadge {level} current={level.id === current} />
              <span class="name">{level.title}</span>
              <StarRow count={level.stars} />
            </button>
          {/each}
        </section>
      {/each}
    </div>
    <div class="actions">
      <p class="soft">{stars} of {levels.length * 3} stars. You can open any level.</p>
      <button class="button" onclick={onclose}>Close</button>
    </div>
  </Dialog>
</div>

<style>
  .map {
    display: contents;
  }

  .map > :global(dialog[open]) {
    width: 74rem;
    gap: var(--space-3);
  }

  .chapters {
    columns: 15rem;
    column-gap: var(--space-5);
  }

  section {
    padding-bottom: var(--space-3);
    break-inside: avoid;
  }

  h3 {
    margin-bottom: var(--space-1);
    border-bottom: 1px solid var(--line);
  }

  .level {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    width: 100%;
    padding: 0.17rem var(--space-1);
    border-radius: var(--radius-small);
    font-size: var(--size-small);
    text-align: start;

    &:hover {
      background: var(--raised);
    }
  }

  .name {
    flex: 1;
    font-size: 1rem;
  }

  .actions {
    align-items: center;
    justify-content: space-between;
  }
</style>
