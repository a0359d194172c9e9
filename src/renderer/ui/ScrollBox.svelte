<script lang="ts">
  import type { Snippet } from 'svelte'

  // For a log, a list or prose: it takes what room is left, so that the page never has to scroll.
  const { label, children }: { label: string; children: Snippet } = $props()

  let room = $state(0)
  let needed = $state(0)
  const scrolls = $derived(needed > room + 1)
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard can scroll only what has the focus) -->
<div
  class={['scroll-box', { scrolls }]}
  role="group"
  aria-label={label}
  tabindex={scrolls ? 0 : undefined}
  bind:clientHeight={room}
>
  <div bind:offsetHeight={needed}>{@render children()}</div>
</div>

<style>
  .scroll-box {
    position: relative;
    display: grid;
    grid-template: minmax(min-content, 1fr) / minmax(0, 1fr);
    min-height: 0;
    overflow: hidden;
  }

  /* Not always, since a descender that hangs a pixel out of its line would bring a scroll bar. */
  .scrolls {
    overflow-y: auto;
  }

  .scroll-box > div {
    display: flex;
    flex-direction: column;
    gap: var(--gap, var(--space-3));
  }

  /* A screen calls the room that it has left over `spare`. A sliver of that could not be read. */
  @container spare (height < 3rem) {
    .scroll-box {
      display: none;
    }
  }
</style>
