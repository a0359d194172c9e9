<script lang="ts">
  import type { Shape } from '../../games/kit/teaching'
  import type { OpenLevel } from '../../shared/programs'
  import type { PaletteItem } from './editor/palette-edits'

  const { level, onpick }: { level: OpenLevel; onpick: (item: PaletteItem) => void } = $props()

  const SHAPE_HELP: Record<Shape, string> = {
    while: 'Repeats its commands for as long as its question is true.',
    if: 'Does its commands once, and only if its question is true.',
    'else if': 'After an if that was false, asks another question.',
    else: 'After an if that was false, does its commands instead.',
  }

  function chipFor(entry: string): PaletteItem & { help: string } {
    const command = level.commands.find(({ name }) => name === entry.replace('!', ''))
    if (!command) return { kind: 'shape', text: entry as Shape, help: SHAPE_HELP[entry as Shape] }
    const not = entry.startsWith('!') ? ' The ! means “not”, and turns the answer round.' : ''
    return { kind: command.kind, text: `${entry}()`, help: command.help + not }
  }
</script>

<div role="group" aria-label="Commands">
  {#each level.palette.map(chipFor) as chip (chip.text)}
    <button class={chip.kind} title={chip.help} onclick={() => onpick(chip)}>{chip.text}</button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem;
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

    &:active {
      box-shadow: none;
      translate: 0 2px;
    }
  }

  .shape {
    --chip: var(--code-keyword);
  }

  .question {
    border-radius: 1rem;

    --chip: var(--ember);
  }
</style>
