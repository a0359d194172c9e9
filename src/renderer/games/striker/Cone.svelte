<script lang="ts">
  const { toppled }: { toppled: boolean } = $props()
</script>

<g class={{ toppled }}>
  <path d="M-5-27h10L19 19h7v8h-52v-8h7Z" />
  <path class="band" d="M-10-8h20l4 13h-28Z" />
</g>

<style>
  g {
    fill: color-mix(in oklch, var(--sun), var(--keeper-kit));
    stroke: var(--ink);
    stroke-linejoin: round;
    stroke-width: 2.5;
    transition: transform var(--move) ease-out;
  }

  .band {
    fill: var(--chalk);
    stroke: none;
  }

  .toppled {
    transform: translate(22px, 8px) rotate(100deg);
  }
</style>
