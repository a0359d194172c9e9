<script lang="ts">
  interface Props {
    x: number
    y: number
    width: number
    height: number
    shaking: boolean
  }
  const { shaking, ...box }: Props = $props()
  const mesh = $props.id()
</script>

<pattern id={mesh} width="20" height="20" patternUnits="userSpaceOnUse">
  <path d="M0 0 20 20M20 0 0 20" />
</pattern>
<rect {...box} rx="8" fill="url(#{mesh})" class={{ shaking }} />

<style>
  path {
    stroke: var(--chalk);
    stroke-opacity: 0.6;
    stroke-width: 1.5;
  }

  rect {
    stroke: var(--chalk);
    stroke-width: 9;
    transform-box: fill-box;
    transform-origin: center;
  }

  .shaking {
    animation: shake 0.6s var(--move) ease-out;
  }

  @keyframes shake {
    20% {
      transform: scale(1.07);
    }
    50% {
      transform: scale(0.97);
    }
    75% {
      transform: scale(1.02);
    }
  }
</style>
