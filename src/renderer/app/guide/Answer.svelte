<!-- @component One level in the guide: its pitch, its task and its answer. -->
<script lang="ts">
  import type { ListedLevel } from '../../../shared/packs'
  import type { OpenLevel } from '../../../shared/programs'
  import type { CourseUi } from '../../ui/course-ui'
  import Words from '../../ui/Words.svelte'
  import Listing from '../../ui/Listing.svelte'
  import { answerTo } from './answers'

  const { ui, level }: { ui: CourseUi; level: OpenLevel & ListedLevel } = $props()
  const { number = '', language, commands } = $derived(level)
  const given = $derived(level.predict ?? level.starter)
</script>

<section class="panel" aria-label="Level {number}">
  <div class="task">
    <h4>{number}. {level.title}</h4>
    <p><Words text={level.task} /></p>
    <div class="picture day" aria-hidden="true"><ui.Thumbnail view={level.starts[0]} /></div>
  </div>
  {#if given}
    <div>
      <p class="label">Given</p>
      <Listing code={given.trimEnd()} {language} {commands} />
    </div>
  {/if}
  <div>
    <p class="label">Answer</p>
    <div data-testid="answer">
      <Listing code={answerTo(number, language)} {language} {commands} />
    </div>
  </div>
</section>

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-4);
    font-size: 0.875em;
    break-inside: avoid;

    > div {
      flex: 1 1 13em;
      min-width: 0;
    }
  }

  h4 {
    margin: 0;
  }

  .task {
    max-width: 19em;
  }

  .picture {
    position: relative;
    width: 14em;
    max-width: 100%;
    margin-top: var(--space-2);
    overflow: hidden;
    border-radius: var(--radius-small);
    aspect-ratio: 2;
  }
</style>
