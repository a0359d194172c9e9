<!-- @component The teacher's comments on a level, beside the pupil's code. -->
<script lang="ts">
  import CommentText from './CommentText.svelte'
  import { ReceivedComments } from './received.svelte'

  const { level, code }: { level: string; code: string } = $props()
  const received = new ReceivedComments()
  const comments = $derived(received.open.filter((comment) => comment.level === level))
</script>

{#if comments.length > 0}
  <section class="panel" aria-label="From your teacher">
    <h2 class="label">From your teacher</h2>
    {#each comments as comment (comment.id)}
      <div>
        <CommentText {comment} {code} />
        <button
          class="button small quiet"
          title="Put this comment away. It stays under Comments."
          data-once
          onclick={() => received.putAway(comment, true)}
        >
          Done
        </button>
      </div>
    {/each}
  </section>
{/if}

<style>
  section {
    flex: 0 1 auto;
    min-height: 2lh;
    max-height: 25vh;
    padding: var(--space-1) var(--space-3);
    overflow-y: auto;
    border-color: var(--violet);
    font-size: min(0.9375rem, var(--prose-size));
  }

  h2 {
    color: var(--violet);
  }

  div {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: var(--space-2);
  }
</style>
