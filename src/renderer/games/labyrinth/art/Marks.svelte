<svelte:options namespace="svg" />

<script lang="ts">
  import { INK, type Mark } from './drawing'
  import { transformOf, type PoseName } from './poses'

  const { marks, pose = 'ready' }: { marks: readonly Mark[]; pose?: PoseName } = $props()
  const pictureId = $props.id()

  const lit = (colour: string) => `color-mix(in oklab, ${colour} 66%, #fff6dc)`
  const shaded = (colour: string) => `color-mix(in oklab, ${colour} 70%, #231447)`
</script>

{#snippet paint(marks: readonly Mark[], prefix: string)}
  {#each marks as mark, index (mark)}
    {const id = $derived(`${prefix}-${index}`)}
    {#if mark.kind === 'solid'}
      {const rim = $derived(Math.min(3.5, mark.shadow * 0.5))}
      {const depth = $derived(rim + Math.min(22, mark.shadow))}
      <!-- Three tones come from one outline: each is a copy of it, slid along the light and clipped. -->
      <clipPath {id}><path d={mark.path} /></clipPath>
      <path d={mark.path} stroke={INK} stroke-width="6.5" />
      <path d={mark.path} style:fill={lit(mark.colour)} />
      <g clip-path="url(#{id})">
        <g clip-path="url(#{id})" transform="translate({-rim * 0.7} {-rim})">
          <path d={mark.path} style:fill={shaded(mark.colour)} />
          <path d={mark.path} fill={mark.colour} transform="translate({depth} {depth * 0.75})" />
        </g>
      </g>
    {:else if mark.kind === 'flat'}
      <path d={mark.path} fill={mark.colour} />
    {:else if mark.kind === 'line'}
      <path d={mark.path} fill="none" stroke={mark.colour} stroke-width={mark.width} />
    {:else if mark.kind === 'glow'}
      <radialGradient {id}>
        <stop stop-color={mark.colour} stop-opacity="0.55" />
        <stop offset="1" stop-color={mark.colour} stop-opacity="0" />
      </radialGradient>
      <circle cx={mark.x} cy={mark.y} r={mark.radius} fill="url(#{id})" />
    {:else if mark.kind === 'placed'}
      <g transform={mark.transform}>{@render paint(mark.marks, id)}</g>
    {:else if mark.kind === 'living'}
      {#if pose !== 'toppled' && pose !== 'sunk'}{@render paint(mark.marks, id)}{/if}
    {:else}
      <g
        data-joint={mark.joint}
        data-reach={mark.reach}
        style:transform-origin="{mark.x}px {mark.y}px"
        style:transform={transformOf(pose, mark.joint, mark.reach)}
      >
        {@render paint(mark.marks, id)}
      </g>
    {/if}
  {/each}
{/snippet}

{@render paint(marks, pictureId)}
