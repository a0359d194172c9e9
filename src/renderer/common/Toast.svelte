<script lang="ts">
  const { message }: { message: string } = $props()
</script>

<div aria-live="polite">
  {#if message}<p class="panel">{message}</p>{/if}
</div>

<style>
  div {
    position: fixed;
    z-index: 1;
    top: 4rem;
    left: 50%;
    translate: -50%;
    pointer-events: none;
  }

  p {
    box-shadow: var(--shadow);
    font-weight: 600;
  }
</style>
