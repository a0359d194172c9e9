<!-- @component The ways to write, each with the same small program. -->
<script lang="ts">
  import { LANGUAGES, type LanguageId } from '../../shared/languages'
  import Listing from '../ui/Listing.svelte'

  const { chosen, onchoose }: { chosen: LanguageId; onchoose: (id: LanguageId) => void } = $props()

  const SAMPLE = 'while (!inFront()) {\n  moveRight();\n}'
  const COMMANDS = [
    { name: 'inFront', kind: 'question', help: 'Asks: is someone in front?', parameters: 0 },
    { name: 'moveRight', kind: 'action', help: 'Moves right.', parameters: 0 },
  ] as const
  const CARDS = [
    ['blocks', 'Drag them. No typing.'],
    ['python', 'Type it, as in school.'],
    ['javascript', 'Type it, as on the web.'],
  ] as const
</script>

<div role="group" aria-label="Ways to write">
  {#each CARDS as [id, summary] (id)}
    {const { name, code } = $derived(LANGUAGES[id])}
    <button class="panel" aria-pressed={id === chosen} onclick={() => onchoose(id)}>
      <strong class="title">{name}</strong>
      <span class="soft">{summary}</span>
      <span class="sample" aria-hidden="true">
        <Listing code={code(SAMPLE)} language={id} commands={COMMANDS} />
      </span>
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(11.5rem, 1fr));
    gap: var(--space-2);
  }

  .panel {
    display: grid;
    align-content: start;
    padding: var(--space-2) var(--space-3);
    text-align: left;

    &[aria-pressed='true'] {
      border-color: var(--code-command);
      box-shadow: 0 0 0 2px var(--code-command);
    }

    @media (hover: hover) {
      &:hover {
        background: var(--raised);
      }
    }
  }

  .soft {
    font-size: var(--size-small);
  }

  .sample {
    /* The blocks load a moment later, and must not move the cards from under the pointer. */
    min-height: 4.2rem;
    margin-top: var(--space-2);
    font-size: var(--size-label);
  }
</style>
