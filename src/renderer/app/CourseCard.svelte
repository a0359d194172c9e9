<script lang="ts">
  import type { CourseSummary } from '../../shared/programs'
  import type { CourseUi } from '../ui/course-ui'
  import { takeFocus } from '../ui/focus'
  import Card from './Card.svelte'
  import { route } from '../ui/route.svelte'

  const { ui, summary, leading }: { ui: CourseUi; summary: CourseSummary; leading: boolean } =
    $props()
  const { latest, problem } = $derived(summary)
  const levels = $derived(summary.levels.filter(({ pack }) => pack === undefined))
  const passed = $derived(levels.filter(({ stars }) => stars > 0).length)
  const stars = $derived(levels.reduce((sum, level) => sum + level.stars, 0))
</script>

<Card
  {ui}
  facts={problem
    ? ['Your code and stars cannot be read now']
    : [`${passed} of ${levels.length} levels`, `${stars} of ${levels.length * 3} stars`]}
>
  {#snippet cover()}<ui.Cover />{/snippet}
  <button
    class="button primary"
    onclick={() => route.showCourse(ui)}
    {@attach leading && takeFocus}
  >
    {(latest ?? problem) ? 'Keep coding' : 'Start coding'}
  </button>
</Card>
