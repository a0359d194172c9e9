<script lang="ts">
  import type { Snippet } from 'svelte'
  import Notices from './Notices.svelte'

  const { children, end }: { children: Snippet; end: Snippet } = $props()
</script>

<header>
  {@render children()}
  <div>{@render end()}</div>
</header>
<Notices />

<style>
  header,
  div {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    min-width: 0;
    white-space: nowrap;
  }

  header {
    flex: none;
    height: 3.5rem;
    padding-inline: var(--space-4);
    border-bottom: 1px solid var(--panel);
    background: var(--bar);
  }

  div {
    flex: none;
    margin-left: auto;
  }

  @container page (width < 63rem) {
    header,
    div {
      flex-wrap: wrap;
      row-gap: 0;
      white-space: normal;
    }

    header {
      height: auto;
      min-height: 3.5rem;
      padding-block: var(--space-1);
    }

    div {
      flex: initial;
    }
  }
</style>
