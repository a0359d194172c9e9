<!-- @component Tells a teacher how to begin. -->
<script lang="ts">
  import type { ClassFiles } from './class-files.svelte'

  const { files }: { files: ClassFiles } = $props()
</script>

<section class="panel">
  <h2 class="title">Drop your class’s work here</h2>
  <p>
    Each pupil presses <strong>Hand in</strong>, above their code, and gives you the file. Files,
    folders and zips all work, and nothing leaves this computer.
  </p>
  <button class="button primary" onclick={() => files.pick('files')}>Choose hand-ins…</button>
</section>

<style>
  section {
    display: grid;
    flex: 1 0 auto;
    place-content: center;
    justify-items: center;
    gap: var(--space-3);
    border: 2px dashed var(--line-strong);
    text-align: center;
  }

  p {
    max-width: 32rem;
  }
</style>
