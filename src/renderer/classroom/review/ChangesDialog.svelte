<!-- @component How a pupil's program came to be as it is, one version at a time. -->
<script lang="ts">
  import { onMount } from 'svelte'
  import type { PupilVersion } from '../../../shared/class-calls'
  import { client } from '../../bridge/client.svelte'
  import Comparison from '../../ui/Comparison.svelte'
  import { describeTime } from '../../ui/describe-time'
  import Dialog from '../../ui/Dialog.svelte'
  import { takeFocus } from '../../ui/focus'
  import Listing from '../../ui/Listing.svelte'
  import type { Pupil } from '../pupil'
  import type { Review } from './review.svelte'

  const { pupil, review, onclose }: { pupil: Pupil; review: Review; onclose: () => void } = $props()

  let versions = $state.raw<readonly PupilVersion[]>([])
  let problem = $state('')
  let index = $state(0)
  const version = $derived(versions[index])
  const { language } = $derived(review.borrowed)

  onMount(async () => {
    const { level, borrowed } = review
    const asked = { pupil: pupil.address, level, language: borrowed.language }
    const reply = await client.call('pupilVersions', asked)
    versions = reply.ok ? reply.value : []
    problem = reply.ok ? '' : reply.error.message
    index = versions.length - 1
  })

  function debug({ code }: PupilVersion) {
    review.show(code)
    onclose()
  }
</script>

<Dialog title="How {pupil.label}’s program changed" wide {onclose}>
  {#if problem}<p class="complaint">{problem}</p>{/if}
  {#if version}
    {#if versions.length > 1}
      <input
        type="range"
        aria-label="Version"
        aria-valuetext="Version {index + 1} of {versions.length}"
        max={versions.length - 1}
        bind:value={index}
        {@attach takeFocus}
      />
    {/if}
    <p class="small" role="status">
      <strong>Version {index + 1} of {versions.length}</strong>{version.time
        ? `, ${version.wasRun ? 'run' : 'written'} ${describeTime(version.time)}`
        : ''}.
      {#if index > 0 && language !== 'blocks'}<span class="soft">
          Lines with + are new, and lines with − have gone.
        </span>{/if}
    </p>
    <div class="code">
      {#if language === 'blocks'}
        {#each versions.slice(Math.max(0, index - 1), index + 1) as each (each)}
          {const label = $derived(each === version ? 'This version' : 'The one before')}
          <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
          <section aria-label={label} tabindex="0">
            <h3 class="label">{label}</h3>
            <Listing code={each.code} {language} />
          </section>
        {/each}
      {:else}
        <Comparison
          from={versions[index - 1]?.code ?? version.code}
          to={version.code}
          label="This version beside the one before"
          words={{ added: 'New', removed: 'Gone' }}
        />
      {/if}
    </div>
  {/if}
  <div class="actions">
    {#if version}
      <button class="button primary" onclick={() => debug(version)}>Debug this version</button>
    {/if}
    <button class="button" onclick={onclose}>Close</button>
  </div>
</Dialog>

<style>
  .code {
    display: grid;
    grid: minmax(0, 1fr) / auto-flow minmax(0, 1fr);
    gap: var(--space-3);
    height: clamp(5rem, 100vh - 20rem, 22rem);
  }

  section {
    overflow-y: auto;
  }
</style>
