<script lang="ts">
  import type { OpenLevel } from '../../shared/programs'
  import { chipsFor, type Chip } from './editor/palette'
  import type { TextLanguage } from './editor/text-language'

  interface Props {
    level: OpenLevel
    text: TextLanguage
    onpick: (chip: Chip) => void
  }
  const { level, text, onpick }: Props = $props()
  const chips = $derived(chipsFor(level, text.palette))

  /** Beyond this the chips are drawn smaller, to leave room for the program. */
  const ROOMY_CHIPS = 12
</script>

<div role="group" aria-label="Commands" class={{ crowded: level.palette.length > ROOMY_CHIPS }}>
  {#each chips as chip (chip)}
    <button class={chip.kind} title={chip.help} onclick={() => onpick(chip)}>{chip.label}</button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem;
    flex: none;
    max-height: 30%;
    padding-bottom: 2px;
    overflow-y: auto;
    align-content: start;
  }

  button {
    padding: 0.3rem 0.55rem;
    border-radius: var(--radius-small);
    background: color-mix(in srgb, var(--chip) 15%, var(--panel));
    box-shadow: 0 2px color-mix(in srgb, var(--chip) 35%, var(--panel));
    font: 600 0.8125rem var(--font-code);
    font-variant-ligatures: none;

    --chip: var(--code-command);

    &:hover {
      background: color-mix(in srgb, var(--chip) 25%, var(--panel));
    }

    /* The list would clip a ring that stood outside. */
    &:focus {
      outline-offset: -2px !important;
    }

    &:active {
      box-shadow: none;
      translate: 0 2px;
    }
  }

  .shape {
    --chip: var(--code-keyword);
  }

  .crowded button {
    min-width: var(--finger, 1.75rem);
    padding: 0.25rem 0.4rem;
    font-size: var(--size-label);
  }

  .question {
    border-radius: 1rem;

    --chip: var(--ember);
  }

  @container page (width < 44rem) or (height < 28rem) {
    div {
      gap: 0.2rem; /* Part of the next row shows, which says that there is more. */
      max-height: 17%;
    }

    button,
    .crowded button {
      padding: 0.05rem 0.3rem;
      font-size: var(--size-label);
    }
  }
</style>
