<script lang="ts">
  import type { Snippet } from 'svelte'

  interface Props {
    /** The least room that the picture needs, in rem. In a smaller box it is drawn smaller. */
    width: number
    height: number
    children: Snippet
  }
  const { width, height, children }: Props = $props()

  let box = $state({ width: 0, height: 0 })
  let least = $state({ width: 1, height: 1 })
  const scale = $derived(Math.min(1, box.width / least.width, box.height / least.height))
</script>

<div class="box night" bind:clientWidth={box.width} bind:clientHeight={box.height}>
  <div
    class="least"
    style:width="{width}rem"
    style:height="{height}rem"
    bind:clientWidth={least.width}
    bind:clientHeight={least.height}
  ></div>
  {#if scale > 0}
    <div class="picture" style:width="{100 / scale}%" style:height="{100 / scale}%" style:scale>
      {@render children()}
    </div>
  {/if}
</div>

<style>
  .box {
    position: relative;
    width: 100%;
    height: 100%;
    overflow: clip;
    background: var(--page);
  }

  .least,
  .picture {
    position: absolute;
    top: 0;
    left: 0;
  }

  .picture {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    transform-origin: 0 0;
  }
</style>
