<script lang="ts">
  import type { Verdict } from '../../shared/programs'
  import type { Workspace } from './workspace.svelte'
  import Star from '../ui/Star.svelte'
  import Words from '../ui/Words.svelte'

  const { workspace, verdict }: { workspace: Workspace; verdict?: Verdict } = $props()
  const { level, ui } = $derived(workspace)
  const { win, attempt } = $derived(ui.words)
  const used = $derived(verdict ? ` (you used ${verdict.statements})` : '')
  const goals = $derived([
    {
      earned: verdict?.stars.wins,
      text: level.starts.length > 1 ? `${win} in every ${attempt}` : win,
    },
    {
      earned: verdict?.stars.idea,
      text: level.idea?.text.trim()
        ? level.idea.text
        : 'Any program that passes earns this one too',
    },
    { earned: verdict?.stars.par, text: `Use ${level.par ?? 0} statements or fewer${used}` },
  ])
</script>

<ul aria-label="Stars">
  {#each goals as { earned = false, text }, index (index)}
    <li>
      <Star {earned} />
      {#if verdict}<span class="unseen">{earned ? 'Earned:' : 'Not yet:'}</span>{/if}
      <p><Words {text} /></p>
    </li>
  {/each}
</ul>

<style>
  li {
    position: relative;
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  p::first-letter {
    text-transform: uppercase;
  }
</style>
