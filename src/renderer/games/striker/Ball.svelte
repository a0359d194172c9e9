<script lang="ts">
  const { radius }: { radius: number } = $props()
</script>

<g transform="scale({radius / 10})">
  <circle r="10" />
  <path class="patch" d="M0-4.6 4.4-1.4 2.7 3.7H-2.7L-4.4-1.4Z" />
  <path d="M0-4.6V-10M4.4-1.4 9.5-3.1M2.7 3.7 5.9 8.1M-2.7 3.7-5.9 8.1M-4.4-1.4-9.5-3.1" />
</g>

<style>
  g {
    fill: var(--chalk);
    stroke: var(--ink);
    stroke-width: 1.3;
  }

  .patch {
    fill: var(--ink);
  }
</style>
