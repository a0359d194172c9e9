<script lang="ts">
  import Cone from '../Cone.svelte'
  import Net from '../Net.svelte'
  import Opponent from '../Opponent.svelte'
  import Player from '../Player.svelte'
  import type { ToolId } from './paint'

  const { tool }: { tool: ToolId } = $props()
  const at = [0, 0] as const
  const runs = $derived(['up', 'down', 'roamer'].includes(tool))
</script>

<svg class="day" viewBox="-14 -14 128 128">
  <rect x="-14" y="-14" width="128" height="128" rx="24" />
  {#if tool === 'striker' || tool === 'mate'}
    <Player stands={at} shirt={7} striker={tool === 'striker' ? at : undefined} />
  {:else if tool === 'cone'}
    <g transform="translate(50 50) scale(1.5)"><Cone toppled={false} /></g>
  {:else if tool === 'goal'}
    <Net x={20} y={5} width={60} height={90} shaking={false} />
  {:else if tool !== 'grass'}
    {#if tool === 'roamer'}<Opponent player={{ at, pace: 1, heading: 'north' }} />{/if}
    <Opponent
      player={{ at, pace: Number(runs), heading: tool === 'up' ? 'north' : 'south' }}
      keeper={tool === 'keeper'}
    />
  {/if}
</svg>

<style>
  svg {
    width: 100%;
    height: 100%;
  }

  rect {
    fill: var(--grass);
  }
</style>
