<script lang="ts">
  import { counted } from '../../../base/words'
  import type { ProgramVersions, Version, VersionCause } from '../../../shared/programs'
  import Dialog from '../../ui/Dialog.svelte'
  import { takeFocus } from '../../ui/focus'
  import StarRow from '../../ui/StarRow.svelte'
  import { describeTime } from '../../ui/describe-time'
  import Listing from '../../ui/Listing.svelte'
  import type { Workspace } from '../workspace.svelte'
  import Comparison from '../../ui/Comparison.svelte'

  interface Props extends ProgramVersions {
    workspace: Workspace
    onclose: () => void
  }
  const { workspace, versions, problems, onclose }: Props = $props()
  const { language, commands } = $derived(workspace.level)

  const CAUSES: Record<VersionCause, string> = {
    run: 'You ran this',
    typing: 'Before you deleted code',
    reset: 'Before Reset',
    open: 'Before you opened a file',
    example: 'Before an example',
    restore: 'Before you restored another',
    'other-window': 'From another window',
    'other-computer': 'From another computer',
    replaced: 'Before Reset or Open',
  }

  // The newest that differs is the one that is most likely wanted.
  let chosen = $derived(versions.find(({ code }) => code !== workspace.code) ?? versions[0])

  function restore({ code }: Version) {
    workspace.replace(code, 'restore')
    onclose()
  }
</script>

<Dialog title="History of this program" wide {onclose}>
  {#each problems as problem (problem)}<p class="complaint selectable">{problem}</p>{/each}
  {#if chosen}
    <div class="versions">
      <fieldset aria-label="Versions, newest first">
        {#each versions as version (version)}
          <label>
            <input
              type="radio"
              class="unseen"
              name="version"
              checked={version === chosen}
              onchange={() => (chosen = version)}
              {@attach version === chosen && takeFocus}
            />
            <strong>{CAUSES[version.cause]}</strong>
            {#if version.stars !== undefined && !workspace.series}
              <span class="unseen">{counted(version.stars, 'star')}</span>
              <StarRow count={version.stars} />
            {/if}
            <span class="soft when">{describeTime(version.time)}</span>
          </label>
        {/each}
      </fieldset>
      {#if language === 'blocks'}
        <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
        <section aria-label="This version" tabindex="0">
          <Listing code={chosen.code} {language} {commands} />
        </section>
      {:else}
        <Comparison
          from={workspace.code}
          to={chosen.code}
          label="This version beside your code"
          words={{ added: 'Comes back', removed: 'Goes' }}
        />
      {/if}
    </div>
    <p class="soft key">
      {chosen.code === workspace.code
        ? 'This is the code that you have now.'
        : `${language === 'blocks' ? '' : 'Lines with + come back, and lines with − go. '}The code that you have now is kept here too.`}
    </p>
  {:else if problems.length === 0}
    <p>
      Nothing yet. Every program that you run is kept here, and so is any code that you delete,
      reset or replace.
    </p>
  {/if}
  <div class="actions">
    {#if chosen}
      {const version = $derived(chosen)}
      <button
        class="button primary"
        disabled={version.code === workspace.code}
        onclick={() => restore(version)}
      >
        Restore this version
      </button>
    {/if}
    <button class="button" onclick={onclose}>Close</button>
  </div>
</Dialog>

<style>
  .versions {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 2fr) minmax(0, 3fr);
    gap: var(--space-3);
    height: clamp(5rem, 100vh - 17rem, 24rem);
  }

  fieldset {
    display: grid;
    align-content: start;
    gap: var(--space-1);
    min-width: 0;
    margin: 0;
    padding: 0;
    overflow-y: auto;
    border: 0;
  }

  label {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 var(--space-2);
    padding: var(--space-1) var(--space-2);
    border: 2px solid transparent;
    border-radius: var(--radius-small);
    font-size: var(--size-small);
    cursor: pointer;

    &:hover,
    &:has(:checked) {
      background: var(--raised);
    }

    &:has(:checked) {
      border-color: var(--primary);
    }

    &:has(:focus-visible) {
      border-color: var(--text);
    }
  }

  section {
    padding: var(--space-2);
    overflow-y: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius-small);
  }

  .when {
    flex-basis: 100%;
  }

  .key {
    font-size: var(--size-small);
  }
</style>
