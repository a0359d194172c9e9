<!-- @component The program that a learner is to read, beside the stage. -->
<script lang="ts">
  import type { OpenLevel } from '../../shared/programs'
  import Listing from '../ui/Listing.svelte'

  const { code, level }: { code: string; level: OpenLevel } = $props()
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<section class="panel" aria-label="The program to predict" tabindex="0">
  <Listing code={code.trimEnd()} language={level.language} commands={level.commands} />
</section>

<style>
  section {
    flex: 0 1 auto;
    max-width: 55%;
    padding: var(--space-2) var(--space-3);
    overflow: auto;
    color: var(--code-command);
    font-size: min(0.875rem, var(--prose-size));
    line-height: 1.45;
  }
</style>
