<script lang="ts">
  import { useSpelling } from './spelling'
  import WorkbenchHelp from './WorkbenchHelp.svelte'

  /** Each command is given as a program would write it, such as `moveUp()`. */
  const { actions, questions }: { actions: readonly string[]; questions: readonly string[] } =
    $props()
  const spell = useSpelling()
</script>

{#snippet calls(list: readonly string[])}
  <p>
    {#each list as call (call)}<code>{spell(call)}</code>{/each}
  </p>
{/snippet}

<WorkbenchHelp>
  <li>
    <strong>Write a bot:</strong> a program that plays a whole game. If it ends first, it has lost. Point
    at a command, or hold a finger on it, to see what it does.
  </li>
  <li><strong>Each action takes a turn.</strong> {@render calls(actions)}</li>
  <li><strong>Questions are free.</strong> {@render calls(questions)}</li>
  <li>
    <strong>Run</strong> plays one game, and the seed says which. <strong>Play 1,000 games</strong>
    shows how good the bot is, and lets you step through any game that it lost.
  </li>
  <li><strong>Stuck?</strong> Read the lesson and the hints, or open one of the examples.</li>
</WorkbenchHelp>

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--space-4);
    color: var(--code-command);
  }
</style>
