<!-- @component One lesson of the guide, up to its answers. -->
<script lang="ts">
  import { LANGUAGES, type LanguageId } from '../../../shared/languages'
  import Words from '../../ui/Words.svelte'
  import { MINUTES, type LessonPlan } from './lesson-plans'

  interface Props {
    plan: LessonPlan
    language: LanguageId
    /** Such as "4a (Hold on) and 5 (Moving defenders)". */
    nameLevels: (ids: readonly string[]) => string
  }
  const { plan, language, nameLevels }: Props = $props()
  const { aim, unplugged, levels, mistakes, extension, closing } = $derived(plan)
</script>

{#snippet say(text: string)}<Words text={LANGUAGES[language].prose(text)} />{/snippet}

<h3>The aim <span class="soft">{MINUTES.aim} minutes</span></h3>
<p>{@render say(aim)}</p>

<h3>
  Away from the computer: {unplugged.title} <span class="soft">{MINUTES.unplugged} minutes</span>
</h3>
<p><strong>You need:</strong> {unplugged.needs}</p>
<ol>
  {#each unplugged.steps as step (step)}<li>{step}</li>{/each}
</ol>

<h3>The levels <span class="soft">{MINUTES.levels} minutes</span></h3>
<p>Pupils work through {nameLevels(levels)}.</p>
<table>
  <thead><tr><th>A usual mistake</th><th>What to ask</th></tr></thead>
  <tbody>
    {#each mistakes as { seen, ask } (seen)}
      <tr><td>{@render say(seen)}</td><td>{ask}</td></tr>
    {/each}
  </tbody>
</table>

<h3>Extension</h3>
<p>{@render say(extension.text)} Use {nameLevels(extension.levels)}.</p>

<h3>To end <span class="soft">{MINUTES.closing} minutes</span></h3>
<p><strong>Ask:</strong> {@render say(closing.ask)}</p>
<p><strong>Listen for:</strong> {closing.answer} Then everyone presses Hand in.</p>

<style>
  h3 span {
    margin-left: 0.5em;
    font: 0.85em var(--font-text);
  }

  table {
    border-collapse: collapse;
  }

  :is(th, td) {
    width: 50%;
    padding: 0.3em 0.5em;
    border: 1px solid var(--line-strong);
    text-align: start;
    vertical-align: top;
  }
</style>
