<!-- @component A program that is only looked at, as text or as blocks. -->
<script lang="ts">
  import type { CommandInfo } from '../../games/kit/course'
  import type { WrittenProgram } from '../../shared/programs'

  const { code, language, commands }: WrittenProgram & { commands?: readonly CommandInfo[] } =
    $props()
</script>

{#if language === 'blocks'}
  {#await import('./blocks/BlockPicture.svelte') then { default: BlockPicture }}
    <BlockPicture {code} {commands} />
  {/await}
{:else}
  <span>{code}</span>
{/if}

<style>
  span {
    font-family: var(--font-code);
    font-variant-ligatures: none;
    white-space: pre-wrap;
  }
</style>
