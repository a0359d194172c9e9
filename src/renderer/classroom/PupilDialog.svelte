<!-- @component One pupil's stars, runs, hints and last date on each level that they have begun. -->
<script lang="ts">
  import { counted } from '../../base/words'
  import type { Syllabus } from '../../shared/class-calls'
  import { describeLostStars } from '../../shared/class/marks'
  import { describeFailure } from '../../shared/class/stuck'
  import { describeTime } from '../ui/describe-time'
  import Dialog from '../ui/Dialog.svelte'
  import StarRow from '../ui/StarRow.svelte'
  import Words from '../ui/Words.svelte'
  import type { Pupil } from './pupil'
  import { describeDay, numberOf } from './words'

  interface Props {
    pupil: Pupil
    syllabus: Syllabus
    onopen: (pupil: Pupil, level: string) => void
    onclose: () => void
  }
  const { pupil, syllabus, onopen, onclose }: Props = $props()
  const { marks, handIn } = $derived(pupil)

  const begun = $derived(
    syllabus.levels.flatMap((level) => {
      const work = marks?.work[level.id]
      return work ? { ...level, number: numberOf(level), work } : []
    }),
  )
</script>

<Dialog title={pupil.label} wide {onclose}>
  {#if handIn}
    <p class="soft small selectable">
      From <bdi>{handIn.path}</bdi>{handIn.outline.saved &&
        `, handed in ${describeTime(handIn.outline.saved)}`}.
      {#if handIn.older.length > 0}
        It is shown in place of {counted(handIn.older.length, 'older hand-in')}.
      {/if}
    </p>
  {/if}
  {#each marks?.problems ?? [] as problem (problem)}<p class="complaint small">{problem}</p>{/each}
  {#if begun.length > 0}
    <div class="panel data-table small">
      <table>
        <thead>
          <tr class="label">
            <th>Level</th>
            {#if syllabus.hasStars}<th>Stars</th>{/if}
            <th>Runs</th>
            <th>Hints</th>
            <th>Last</th>
          </tr>
        </thead>
        <tbody>
          {#each begun as { id, number, title, work } (id)}
            <tr>
              <td>
                <button onclick={() => onopen(pupil, id)}>{number}. {title}</button>
                <p class="soft">
                  <Words text={describeLostStars(work) ?? describeFailure(work)} />
                </p>
              </td>
              {#if syllabus.hasStars}<td><StarRow count={work.stars} /></td>{/if}
              <td>{work.runs ?? '–'}</td>
              <td>{work.runs === null ? '–' : work.hints}</td>
              <td class="when">{describeDay(work.last)}</td>
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
  {:else}
    <p>{marks ? 'None of these levels has been begun.' : pupil.reason}</p>
  {/if}
  <div class="actions"><button class="button" onclick={onclose}>Close</button></div>
</Dialog>

<style>
  td {
    vertical-align: top;
  }

  td button {
    color: var(--code-command);
    text-align: start;
    text-decoration: underline;
  }

  .when {
    white-space: nowrap;
  }
</style>
