<script lang="ts">
  import { onMount } from 'svelte'
  import { LANGUAGES } from '../../shared/languages'
  import Dialog from '../ui/Dialog.svelte'
  import type { Workspace } from './workspace.svelte'
  import Goals from './Goals.svelte'
  import Words from '../ui/Words.svelte'

  const LATER_STATEMENTS = ['for', 'for of', 'function', 'parameter']

  interface Props {
    workspace: Workspace
    onlanguages?: () => void
    onclose: () => void
  }
  const { workspace, onlanguages, onclose }: Props = $props()
  const { title, lesson, par } = $derived(workspace.level)
  const whatCounts = $derived.by(() => {
    const has = (entry: string) => workspace.level.palette.includes(entry)
    if (LATER_STATEMENTS.some(has)) return workspace.text.words.statements
    return has('while') || has('if')
      ? 'Each command is a statement, and so is each `while` and `if`.'
      : 'Each command is a statement.'
  })

  let text = $state<HTMLElement>()
  // The focus goes to the button at the foot, which would scroll a long lesson to its end.
  onMount(() => text?.closest('dialog')?.scrollTo({ top: 0 }))
</script>

<Dialog {title} wide {onclose}>
  <p class="lesson" bind:this={text}><Words text={lesson.text} /></p>
  <pre class="selectable"><code>{lesson.example}</code></pre>
  {#if par !== undefined}<div>
      <h3 class="label">Three stars to earn</h3>
      <Goals {workspace} />
      <p class="soft small">
        <Words text={whatCounts} />
      </p>
    </div>{/if}
  <div class="actions">
    <button class="button primary" onclick={onclose}>Let’s go</button>{#if onlanguages}<button
        class="button quiet"
        onclick={onlanguages}
      >
        Not {LANGUAGES[workspace.level.language].name}?
      </button>{/if}
  </div>
</Dialog>

<style>
  .lesson {
    font-size: 1.0625rem;
    line-height: 1.5;
  }

  pre {
    margin: 0;
    padding: var(--space-3) var(--space-4);
    border-radius: var(--radius-small);
    background: var(--raised);
    color: var(--code-command);
    white-space: pre-wrap;
  }
</style>
