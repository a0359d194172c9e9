<!-- @component The teacher's guide: six lessons and their answers, to read or to print. -->
<script lang="ts">
  import { listOf } from '../../../base/words'
  import { LANGUAGE_IDS, LANGUAGES, type LanguageId } from '../../../shared/languages'
  import type { ListedLevel } from '../../../shared/packs'
  import type { OpenLevel } from '../../../shared/programs'
  import { client } from '../../bridge/client.svelte'
  import { striker } from '../../games/striker'
  import BackButton from '../../ui/BackButton.svelte'
  import { APP } from '../../ui/input/controls'
  import { onControl } from '../../ui/input/live-controls'
  import { route } from '../../ui/route.svelte'
  import TopBar from '../../ui/TopBar.svelte'
  import Answer from './Answer.svelte'
  import { GOING_FURTHER, LESSON_PLANS } from './lesson-plans'
  import Plan from './Plan.svelte'

  const PARTS = [
    { name: 'Before you begin', levels: [] },
    ...LESSON_PLANS.map((plan, index) => ({
      name: `Lesson ${index + 1}: ${plan.title}`,
      plan,
      levels: [...plan.levels, ...plan.extension.levels],
    })),
    { name: GOING_FURTHER.title, levels: GOING_FURTHER.levels },
  ]

  let language = $state<LanguageId>('blocks')
  let chosen = $state<number | 'all'>(0)
  let levels = $state.raw<ReadonlyMap<string, OpenLevel & ListedLevel>>()
  const shown = $derived(PARTS.filter((_, index) => chosen === 'all' || chosen === index))

  async function load(wanted: LanguageId) {
    const listed = await client.call('courseLevels', { game: striker.id })
    const opened = await Promise.all(
      (listed.ok ? listed.value : []).map(async (level) => {
        const where = { profile: client.profile, game: striker.id, level: level.id }
        const reply = await client.call('openLevel', { ...where, language: wanted, own: false })
        return reply.ok ? [[level.id, { ...level, ...reply.value }] as const] : []
      }),
    )
    if (wanted === language) levels = new Map(opened.flat())
  }
  $effect(() => void load(language))

  const find = (ids: readonly string[]) => ids.flatMap((id) => levels?.get(id) ?? [])
  const nameLevels = (ids: readonly string[]) =>
    listOf(
      find(ids).map(({ number = '', title }) => `${number} (${title})`),
      'and',
    )

  const leave = () => route.showPage('class')
  onControl(APP.back, leave)
</script>

<TopBar>
  <BackButton to="Class" onclick={leave} />
  <h1 class="title">Teacher’s guide</h1>
  {#snippet end()}
    <button class="button quiet" disabled={!levels} onclick={() => print()}>Print…</button>
  {/snippet}
</TopBar>

<main class="paper classroom">
  <div class="actions">
    <select aria-label="Part" bind:value={chosen}>
      {#each PARTS as { name }, index (name)}<option value={index}>{name}</option>{/each}
      <option value="all">The whole guide</option>
    </select>
    <select aria-label="Language" bind:value={language}>
      {#each LANGUAGE_IDS as id (id)}<option value={id}>{LANGUAGES[id].name}</option>{/each}
    </select>
  </div>
  {#key chosen}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
    <div class="pages selectable" role="region" aria-label="Guide" tabindex="0">
      {#each shown as part (part.name)}
        <article>
          <h2 class="title">{part.name}</h2>
          {#if 'plan' in part}
            <Plan plan={part.plan} {language} {nameLevels} />
          {:else if part.levels.length > 0}
            <p>{GOING_FURTHER.text}</p>
          {:else}
            {@render beforeYouBegin()}
          {/if}
          {#if part.levels.length > 0}<h3>Answers</h3>{/if}
          {#each find(part.levels) as level (level.id)}<Answer ui={striker} {level} />{/each}
        </article>
      {/each}
    </div>
  {/key}
</main>

{#snippet beforeYouBegin()}
  <p>
    These six lessons of 50 minutes teach programming with Striker. You need not be a programmer:
    each has its aim, an activity away from the computer, the levels, the usual mistakes, an
    extension and the answers.
  </p>
  <p>
    <strong>This guide has not been tried in a classroom.</strong> Its times are estimates, and its mistakes
    are those to be expected. Every answer has been run, and earns three stars. Other programs can too.
  </p>
  <h3>Once, beforehand</h3>
  <ol>
    <li>
      Choose blocks for younger pupils, or the Python or JavaScript of your course. Choose the same
      above, and the guide follows it.
    </li>
    <li>If pupils share computers, open Players and choose Add a class.</li>
    <li>Play levels 1 to 3 yourself, and press Back and Step to see how a program is followed.</li>
  </ol>
  <h3>In every lesson</h3>
  <ol>
    <li>
      The number of a level is on the Course map, where any level can be opened. Each begins with a
      short lesson, and has three hints.
    </li>
    <li>
      One star is a pass: the program scores in every kick-off. The other two are for using the
      level’s idea, and for being short.
    </li>
    <li>
      In a Predict task, pupils give the commands that a program will play. In a Mend task, they
      find its two bugs.
    </li>
    <li>
      When a pupil is stuck, have them press Step and say what will happen next, until they are
      surprised.
    </li>
    <li>
      Collect the files from Hand in, and drop them on The class. It shows who is stuck, and on
      what.
    </li>
  </ol>
{/snippet}

<style>
  main {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--space-3);
    width: min(100%, 60rem);
    min-height: 0;
    margin-inline: auto;
    padding: var(--space-3) var(--space-4) 0;
  }

  select {
    min-width: 0;
    max-width: 60%;
  }

  .pages {
    overflow-y: auto;
  }

  article {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    padding: 0 var(--space-2) var(--space-5) 0;
    line-height: 1.45;

    :global(h3) {
      margin-top: 0.6em;
      font: 600 1.125em var(--font-title);
      break-after: avoid;
    }

    :global(ol) {
      padding-left: 1.6em;
      list-style: decimal;
    }
  }

  @media print {
    main,
    .pages {
      display: block;
      overflow: visible;
      font-size: 10pt;
      print-color-adjust: exact;
    }

    .actions {
      display: none;
    }

    article + article {
      break-before: page;
    }
  }
</style>
