<script lang="ts">
  import { programOf, withProgram, type ProgramKey } from '../../../../shared/drafts'
  import { LANGUAGES } from '../../../../shared/languages'
  import Count from '../../../ui/editing/Count.svelte'
  import Form from '../../../ui/editing/Form.svelte'
  import type { Props } from './level'

  const { level, proof, onchange, onwrite }: Props = $props()
  const MAX_PAR = 1000
</script>

{#snippet program(key: ProgramKey, name: string)}
  {const written = $derived(programOf(level, key))}
  {#if written}
    <pre class="panel selectable"><code>{written.code}</code></pre>
    {#if key === 'starter' && written.language !== 'javascript'}
      <p class="soft small">Only pupils who use {LANGUAGES[written.language].name} get it.</p>
    {/if}
  {/if}
  <div class="actions">
    <button class="button" onclick={() => onwrite(key)}>
      {written ? 'Change' : 'Write'}
      {name}
    </button>
    {#if written}
      <button class="button quiet" onclick={() => onchange(withProgram(level, key))}>
        Remove <span class="unseen">{name}</span>
      </button>
    {:else if key === 'solution' && proof?.program}
      {const code = $derived(proof.program)}
      <button
        class="button"
        onclick={() => onchange(withProgram(level, key, { code, language: 'javascript' }))}
      >
        Use the list of moves that was found
      </button>
    {/if}
  </div>
{/snippet}

<Form>
  <section aria-label="Your solution">
    <h2>Your solution</h2>
    <p class="soft">
      Build it with the same blocks or buttons that pupils get. It sets par: a program earns the
      third star if it is no longer than yours. It stays out of the pack’s file unless you ask.
    </p>
    {@render program('solution', 'my solution')}
    {#if proof && proof.par === undefined}
      <Count
        label="Par until then, in statements"
        value={level.par ?? MAX_PAR}
        min={1}
        max={MAX_PAR}
        onset={(par) => onchange({ ...level, par })}
      />
    {/if}
  </section>
  <section aria-label="Starter code">
    <h2>Starter code</h2>
    <p class="soft">
      What pupils find when they open the level: a beginning to finish, or a broken program to mend.
      Without it, they begin with an empty page.
    </p>
    {@render program('starter', 'the starter code')}
  </section>
</Form>

<style>
  pre {
    margin: 0;
    white-space: pre-wrap;
  }
</style>
