<!-- @component Who has begun a level and not passed it, grouped by their mistake. -->
<script lang="ts">
  import { counted, listOf } from '../../base/words'
  import type { Syllabus } from '../../shared/class-calls'
  import {
    describeEffort,
    describeFailure,
    describeGroup,
    findStuck,
  } from '../../shared/class/stuck'
  import type { StuckLevel } from '../../shared/class/stuck'
  import Words from '../ui/Words.svelte'
  import type { Classroom } from './classroom.svelte'
  import type { Pupil } from './pupil'
  import { keyOf, reviewsOf, type OpenReview } from './review/review.svelte'
  import { describeDay, numberOf } from './words'

  interface Props {
    classroom: Classroom
    syllabus: Syllabus
    onopen: OpenReview
  }
  const { classroom, syllabus, onopen }: Props = $props()
  const { pupils, marking } = $derived(classroom)
  const { levels } = $derived(syllabus)

  const stuck = $derived(findStuck(pupils, levels))
  const idle = $derived(
    pupils.filter(({ marks }) => marks && !levels.some(({ id }) => marks.work[id])),
  )

  function open({ level, groups }: StuckLevel<Pupil>, pupil: Pupil) {
    const inOrder = groups.flatMap((group) => group.pupils.map((each) => each.pupil))
    onopen(level.id, reviewsOf(inOrder, level.id), keyOf(pupil, level.id))
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<div class="stuck" role="region" aria-label="Who is stuck" tabindex="0">
  {#each stuck as found (found.level.id)}
    {const { id, title } = $derived(found.level)}
    <section class="panel">
      <header>
        <h2 class="title">Level {numberOf(found.level)}: {title}</h2>
        <p class="soft small">
          <strong class="count">{found.stuck} stuck</strong>, {found.passed} passed
        </p>
      </header>
      {#each found.groups as group (JSON.stringify(group.mistake))}
        <h3><Words text={describeGroup(group)} /></h3>
        <ul>
          {#each group.pupils as { pupil, work } (pupil.address.id)}
            <li>
              <button data-opens={keyOf(pupil, id)} onclick={() => open(found, pupil)}>
                <bdi class="name">{pupil.label}</bdi>
                <span class="effort">
                  {[describeEffort(work), describeDay(work.last)].filter(Boolean).join(', ')}
                </span>
                <span class="soft">
                  {#if classroom.commentsOn(pupil, id).length > 0}<em>Commented.</em>{/if}
                  <Words text={describeFailure(work)} />
                </span>
              </button>
            </li>
          {/each}
        </ul>
      {/each}
    </section>
  {:else}
    <section class="panel">
      {#if marking.unchecked > 0}
        <p>Nobody so far. {counted(marking.unchecked, 'pupil')} still to check.</p>
      {:else}
        <h2 class="title">Nobody is stuck</h2>
        <p>Every level that was begun has been passed. <strong>Marks</strong> has the stars.</p>
      {/if}
    </section>
  {/each}
  {#if idle.length > 0}
    <section class="panel">
      <h2 class="title">Not begun</h2>
      <p class="selectable">
        {listOf(
          idle.map(({ label }) => label),
          'and',
        )}
      </p>
    </section>
  {/if}
</div>

<style>
  .stuck {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: var(--space-3);
    overflow-y: auto;
  }

  header {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 var(--space-3);
  }

  .count {
    color: var(--red);
  }

  h3 {
    margin-block: var(--space-3) var(--space-1);
    font-size: inherit;

    :global(code) {
      color: var(--code-keyword);
    }
  }

  button {
    display: grid;
    grid-template-columns: 10rem 12.5rem minmax(0, 1fr);
    align-items: baseline;
    gap: 0 var(--space-3);
    width: 100%;
    padding: var(--space-1) var(--space-2);
    border-top: 1px solid var(--line);
    font-size: var(--size-small);
    overflow-wrap: anywhere;
    text-align: start;

    @media (hover: hover) {
      &:hover {
        background: var(--raised);
      }
    }
  }

  .name {
    color: var(--code-command);
    font-weight: 600;
    text-decoration: underline;
  }

  em {
    color: var(--green);
    font-style: normal;
    font-weight: 600;
  }

  @container page (width < 54rem) {
    button {
      grid-template-columns: minmax(0, 1fr) auto;

      > .soft {
        grid-column: 1 / -1;
      }
    }
  }
</style>
