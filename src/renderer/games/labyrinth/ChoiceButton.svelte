<script lang="ts">
  import type { Control } from '../../ui/input/controls'
  import Key from '../../ui/input/Key.svelte'
  import type { Choice } from './choices'
  import Glyph from '../../ui/Glyph.svelte'

  const { choice, control, onclick }: { choice: Choice; control: Control; onclick: () => void } =
    $props()
</script>

<button
  class={['panel', { deadly: choice.lines.some(({ fatal }) => fatal) }]}
  disabled={!choice.does}
  {onclick}
>
  <span class="head">
    <Glyph look={choice.look} size="calc(1.7 * var(--fixed-rem))" />
    <strong>{choice.label}</strong>
    <Key {control} />
  </span>
  {#each choice.lines as { text, fatal }, index (index)}
    <span class={['line', { fatal }]}>{text}</span>
  {/each}
</button>

<style>
  button {
    display: flex;
    flex-direction: column;
    padding: var(--space-2) var(--space-3);
    overflow: hidden;
    text-align: left;
  }

  button:hover {
    border-color: var(--gold);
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
  }
</style>
