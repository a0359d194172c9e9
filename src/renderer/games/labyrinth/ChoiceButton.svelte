<script lang="ts">
  import type { Control } from '../../ui/input/controls'
  import Key from '../../ui/input/Key.svelte'
  import type { Choice } from './choices'
  import Glyph from '../../ui/Glyph.svelte'

  interface Props {
    choice: Choice
    control: Control
    onclick: () => void
    /** Says when the pointer or the focus comes to it, and when it leaves. */
    onconsider: (isConsidered: boolean) => void
  }
  const { choice, control, onclick, onconsider }: Props = $props()
</script>

<button
  class={['panel', choice.kind, { deadly: choice.lines.some(({ fatal }) => fatal) }]}
  disabled={!choice.does}
  title={choice.about || undefined}
  {onclick}
  onpointerenter={({ pointerType }) => onconsider(pointerType === 'mouse')}
  onpointerleave={() => onconsider(false)}
  onfocus={() => onconsider(true)}
  onblur={() => onconsider(false)}
>
  <span class="head">
    <Glyph look={choice.look} size="var(--icon)" />
    <strong>{choice.label}</strong>
    <Key {control} />
  </span>
  <span class="lines">
    {#each choice.lines as { text, fatal }, index (index)}
      <span class={['line', { fatal }]}>{text}</span>
    {/each}
    {#if choice.cost && choice.does}<span class="line cost">{choice.cost}</span>{/if}
  </span>
</button>

<style>
  button {
    --icon: calc(1.7 * var(--fixed-rem));
    display: flex;
    flex-direction: column;
    padding: var(--space-2) var(--space-3);
    overflow: hidden;
    text-align: left;
  }

  @media (hover: hover) {
    button:hover {
      border-color: var(--gold);
      background: var(--raised);
    }
  }

  button:disabled {
    opacity: 0.55;
    pointer-events: none;
  }

  .head {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    width: 100%;
    margin-bottom: var(--space-1);
  }

  strong {
    flex: 1;
    line-height: 1.1;
  }

  .lines {
    display: flex;
    flex: 1;
    flex-direction: column;
  }

  .line {
    color: var(--text-soft);
    font-size: var(--size-small);
    line-height: 1.2;
    text-wrap: pretty;
  }

  /* The gap tells a new line from one that has wrapped. */
  .line + .line {
    margin-top: 0.2em;
  }

  /* What a skill does stands out from the enemy's answer, which comes last. */
  :is(.attack, .defend, .skill) .line:has(+ .line:not(.cost)):not(.fatal),
  .perk .line {
    color: var(--text);
  }

  .line.cost {
    margin-top: auto;
    padding-top: 0.2em;
    color: var(--gold);
    font-weight: 700;
    white-space: nowrap;
  }

  .perk {
    --icon: calc(2.4 * var(--fixed-rem));
    border-color: var(--gold);
    box-shadow: inset 0 0 1.5rem color-mix(in srgb, var(--gold) 16%, transparent);
  }

  .perk strong {
    font: 700 1.15em / 1.1 var(--font-title);
  }

  /* A full hand of skills leaves each card a narrow column. */
  :global(.hand) > button {
    --icon: calc(1.4 * var(--fixed-rem));
    padding-inline: var(--space-2);
  }

  @container page (width < 78rem) {
    :global(.hand) > button {
      --icon: calc(1.2 * var(--fixed-rem));
      padding: var(--space-1) var(--space-2);
      font-size: var(--size-small);
    }

    :global(.hand) .head {
      gap: var(--space-1);
    }

    :global(.hand) .line {
      line-height: 1.1;
    }
  }

  .deadly {
    border-color: var(--red);
    border-style: dashed;
  }

  .fatal {
    color: var(--red);
    font-weight: 700;
  }

  @container page (width < 46rem) or (height < 29rem) {
    button {
      padding: var(--space-1) var(--space-2);
      font-size: var(--size-small);
    }

    .head {
      gap: var(--space-1);
      margin-bottom: 0;
    }

    .line {
      font-size: var(--size-label);
      line-height: 1.05;
    }

    /* Six whole forecasts must be seen at once, so here the window's height limits the text's size. */
    :global(.hand) > button {
      --size-label: min(0.75rem, 3.15cqh);
      padding: 0 var(--space-1);
      border-radius: var(--radius-small);
      font-size: var(--size-label);
    }

    :global(.hand) .head > :global([aria-hidden]) {
      display: none;
    }

    :global(.hand) .head :global(kbd) {
      padding-block: 0;
      line-height: 1;
    }

    /* The lines run on, since there is no height for each to begin anew. */
    :global(.hand) .lines {
      display: block;
      font-size: var(--size-label);
      line-height: 1;
    }

    :global(.hand) .line {
      line-height: 1;
    }

    :global(.hand) .line:not(:last-child)::after {
      content: '. ' / '';
    }
  }
</style>
