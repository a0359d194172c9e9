<script lang="ts">
  import type { NumberedLevel } from './chapters'

  const { level, current }: { level: NumberedLevel; current: boolean } = $props()
</script>

<b class={{ passed: level.stars > 0, current, long: (level.number?.length ?? 0) > 2 }}>
  {level.number}
</b>

<style>
  b {
    display: grid;
    flex: none;
    place-content: center;
    width: 1.8rem;
    height: 1.8rem;
    border-radius: 50%;
    background: var(--raised);
    font: 600 1rem var(--font-title);
  }

  .long {
    font-size: 0.8rem;
  }

  .passed {
    background: var(--green);
    color: var(--panel);
  }

  .current {
    background: var(--sun);
    box-shadow: 0 0 0 2px var(--text);
    color: var(--ink);
  }
</style>
