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
    top: calc(4.5 * var(--fixed-rem));
    width: max-content;
    max-width: 90vw;
    left: 50%;
    translate: -50%;
    pointer-events: none;
  }

  p {
    box-shadow: var(--shadow);
    font-weight: 600;
  }
</style>
