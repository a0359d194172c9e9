<script lang="ts">
  import { LANGUAGE_IDS, LANGUAGES, type LanguageId } from '../../shared/languages'
  import Dialog from '../ui/Dialog.svelte'
  import { takeFocus } from '../ui/focus'

  interface Props {
    chosen: LanguageId
    onchoose: (language: LanguageId) => void
    onclose: () => void
  }
  const { chosen, onchoose, onclose }: Props = $props()

  const SAMPLE = 'while (!inFront()) {\n  moveRight();\n}'
</script>

<Dialog title="Choose a language" wide {onclose}>
  <p>
    The levels and the stars are the same in each. Your code is kept for each one, so switching
    loses nothing.
  </p>
  <div class="languages">
    {#each LANGUAGE_IDS as id (id)}
      {const { name, code } = $derived(LANGUAGES[id])}
      <button
        class="panel"
        aria-pressed={id === chosen}
        onclick={() => onchoose(id)}
        {@attach id === chosen && takeFocus}
      >
        <strong class="title">{name}</strong>
        <span class="sample">{code(SAMPLE)}</span>
      </button>
    {/each}
  </div>
  <div class="actions"><button class="button" onclick={onclose}>Close</button></div>
</Dialog>

<style>
  .languages {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(13rem, 1fr));
    gap: var(--space-3);
  }

  .panel {
    display: grid;
    align-content: start;
    gap: var(--space-2);
    text-align: left;

    &[aria-pressed='true'] {
      border-color: var(--code-command);
      box-shadow: 0 0 0 1px var(--code-command);
    }

    @media (hover: hover) {
      &:hover {
        background: var(--raised);
      }
    }
  }

  .sample {
    font: var(--size-small) var(--font-code);
    font-variant-ligatures: none;
    white-space: pre;
  }
</style>
