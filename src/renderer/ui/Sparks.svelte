<script lang="ts">
  const { count = 36 }: { count?: number } = $props()

  /** Spreads the sparks evenly round the centre, with no pattern to be seen. */
  const GOLDEN_ANGLE = 137.5
</script>

<div aria-hidden="true">
  {#each { length: count }, index (index)}
    <i
      style:--angle="{index * GOLDEN_ANGLE}deg"
      style:--reach="{5 + ((index * 7) % 12)}rem"
      style:animation-delay="{120 + (index % 5) * 60}ms"
    ></i>
  {/each}
</div>

<style>
  div {
    position: absolute;
    inset: 50%;
    pointer-events: none;
  }

  i {
    position: absolute;
    width: 0.7rem;
    height: 0.7rem;
    background: var(--gold);
    opacity: 0;
    clip-path: polygon(50% 0, 62% 38%, 100% 50%, 62% 62%, 50% 100%, 38% 62%, 0 50%, 38% 38%);
    animation: fly 1.3s cubic-bezier(0.1, 0.7, 0.3, 1);
  }

  i:nth-child(3n) {
    background: var(--teal);
  }

  @keyframes fly {
    from {
      opacity: 1;
      transform: rotate(var(--angle)) translateX(0) scale(2.2);
    }
    70% {
      opacity: 1;
    }
    to {
      transform: rotate(var(--angle)) translateX(var(--reach)) scale(0.6);
    }
  }
</style>
