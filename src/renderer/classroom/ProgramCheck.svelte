<!-- @component Checks the class's single programs against one level. -->
<script lang="ts">
  import { USUAL_GAMES } from '../../shared/bots'
  import type { MarkedProgram, Syllabus } from '../../shared/class-calls'
  import { shortenPaths } from '../../shared/class/pupils'
  import { describeUnmarked } from '../../shared/hand-ins/words'
  import { MAX_SEED_LENGTH } from '../../shared/seeds'
  import type { CourseUi } from '../ui/course-ui'
  import type { Classroom } from './classroom.svelte'
  import MarkingStatus from './MarkingStatus.svelte'
  import ProgramRow from './ProgramRow.svelte'
  import type { OpenReview, Reviewed } from './review/review.svelte'
  import { numberOf } from './words'

  interface Props {
    classroom: Classroom
    ui: CourseUi
    syllabus: Syllabus
    onopen: OpenReview
  }
  const { classroom, ui, syllabus, onopen }: Props = $props()
  const { programs, files, level, choice } = $derived(classroom)
  const { rows, unmarked } = $derived(programs)
  const classes = $derived(ui.bots?.classes ?? [])
  const shorten = $derived(shortenPaths(rows.map(({ name }) => name)))

  const hasPassed = (marked: MarkedProgram): boolean =>
    marked.type === 'batch' ? marked.batch.won === marked.batch.games : marked.verdict.passed

  const summary = $derived.by(() => {
    if (rows.length === 0) return 'Drop .js or .py files here, or a folder or a zip of them.'
    const passed = rows.filter(({ outcome }) => outcome?.ok && hasPassed(outcome.value)).length
    const total = `${passed} of ${rows.length} passed.`
    return unmarked > 0 ? `${total} ${describeUnmarked(unmarked)}` : total
  })

  function open(first: string) {
    const reviewed = rows.flatMap(({ name: key, outcome }): Reviewed[] => {
      if (!outcome?.ok) return []
      const { code, language } = outcome.value
      const name = shorten(key)
      // The pupil may be named by a folder or by the file, so both are kept.
      const owner = name.replace(/\.(m?js|py|txt|zip)\b/gi, '')
      const played = outcome.value.type === 'batch' ? outcome.value : undefined
      return [{ key, borrowed: { name, owner, code, language, played } }]
    })
    if (level) onopen(level.id, reviewed, first)
  }
</script>

<div class="actions small">
  <label>
    {ui.bots ? `Each bot plays ${USUAL_GAMES.toLocaleString('en')} games of` : 'Check each against'}
    <select aria-label="Level" bind:value={() => level?.id, (level) => classroom.goTo({ level })}>
      {#each syllabus.levels as each (each.id)}
        <option value={each.id}>
          {syllabus.hasStars ? `${numberOf(each)}. ` : ''}{each.title}
        </option>
      {/each}
    </select>
  </label>
  {#if ui.bots}
    <label>
      Seed
      <input
        type="text"
        value={choice.seed}
        maxlength={MAX_SEED_LENGTH}
        onchange={({ currentTarget }) =>
          classroom.goTo({ choice: { ...choice, seed: currentTarget.value } })}
      />
    </label>
  {/if}
  {#if classes.length > 0}
    <select
      aria-label="Class"
      bind:value={
        () => choice.class ?? classes[0]?.id,
        (id) => classroom.goTo({ choice: { ...choice, class: id } })
      }
    >
      {#each classes as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </select>
  {/if}
</div>
{#if rows.length > 0}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <div class="panel data-table selectable small" role="region" aria-label="Programs" tabindex="0">
    <table>
      <thead>
        <tr class="label">
          <th>Program</th>
          {#if ui.bots}
            <th colspan="2">Games</th>
          {:else}
            <th>{ui.words.won}</th>
            <th>Stars</th>
          {/if}
          <th>Result</th>
        </tr>
      </thead>
      <tbody>
        {#each rows as row (row)}
          <ProgramRow {row} label={shorten(row.name)} onopen={() => open(row.name)} />
        {/each}
      </tbody>
    </table>
  </div>
{/if}
<MarkingStatus marking={programs} {files} {summary} />

<style>
  .actions,
  label {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-2);
    max-width: 100%;
  }

  select {
    max-width: 14rem;
    text-overflow: ellipsis;
  }

  input {
    width: 7rem;
  }

  th {
    white-space: nowrap;
  }
</style>
