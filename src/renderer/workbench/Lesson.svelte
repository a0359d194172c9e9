<script lang="ts">
  import { onMount } from 'svelte'
  import type { LanguageId } from '../../shared/languages'
  import Dialog from '../ui/Dialog.svelte'
  import type { Workspace } from './workspace.svelte'
  import Goals from './Goals.svelte'
  import LanguageCards from './LanguageCards.svelte'
  import Listing from '../ui/Listing.svelte'
  import Words from '../ui/Words.svelte'

  const LATER_STATEMENTS = ['for', 'for of', 'function', 'parameter']

  interface Props {
    workspace: Workspace
    /** It is there until the player has said how they want to write. */
    onlanguage?: (language: LanguageId) => void
    onclose: () => void
  }
  const { workspace, onlanguage, onclose }: Props = $props()
  const { title, task, lesson, par, language, commands } = $derived(workspace.level)
  const whatCounts = $derived.by(() => {
    const has = (entry: string) => workspace.level.palette.includes(entry)
    if (LATER_STATEMENTS.some(has)) return workspace.text.words.statements
    return has('while') || has('if')
      ? 'Each command is a statement, and so is each `while` and `if`.'
      : 'Each command is a statement.'
  })

  let go = $state<HTMLElement>()
  // The focus goes to the button at the foot, which would scroll a long lesson to its end.
  onMount(() => {
    go?.focus()
    go?.closest('dialog')?.scrollTo({ top: 0 })
  })
</script>

<Dialog {title} wide {onclose}>
  {#if onlanguage}
    <div class="ask">
      <h3 class="title">How do you want to write?</h3>
      <LanguageCards chosen={language} onchoose={onlanguage} />
    </div>
  {/if}
  <p class="lesson"><Words text={lesson.text || task} /></p>
  {#if lesson.example}<div class="example selectable">
      <Listing code={lesson.example} {language} {commands} />
    </div>{/if}
  {#if par !== undefined}<div>
      <h3 class="label">Three stars to earn</h3>
      <Goals {workspace} />
      <p class="soft small">
        <Words text={whatCounts} />
      </p>
    </div>{/if}
  <div class="actions">
    <button class="button primary" onclick={onclose} bind:this={go}>Let’s go</button>
  </div>
</Dialog>

<style>
  .lesson {
    font-size: 1.0625rem;
    line-height: 1.5;
  }

  .ask {
    display: grid;
    gap: var(--space-2);

    h3 {
      font-size: 1.125rem;
    }
  }

  .example {
    padding: var(--space-3) var(--space-4);
    border-radius: var(--radius-small);
    background: var(--raised);
    color: var(--code-command);
    font-size: 0.9em;
  }
</style>
