<script lang="ts">
  const { earned }: { earned: boolean } = $props()
</script>

<svg viewBox="-12 -12 24 24" aria-hidden="true" class={{ earned }}>
  <path d="M0-10 3-3.5 10-2.7 4.8 2.2 6.2 9.2 0 5.7-6.2 9.2-4.8 2.2-10-2.7-3-3.5Z" />
</svg>

<style>
  svg {
    width: 1.15em;
    height: 1.15em;
    fill: none;
    stroke: var(--line-strong);
    stroke-linejoin: round;
    stroke-width: 1.5;
  }

  .earned {
    fill: var(--sun);
    stroke: var(--ember);
  }
</style>
