<script lang="ts">
  import type { Moment } from '../../shared/history-calls'
  import Explorer from './Explorer.svelte'
  import type { GameUi } from './game-ui'

  // What a game's screen offers to someone who cannot see it.
  const { ui, now }: { ui: GameUi; now: (Moment & { number: number }) | undefined } = $props()
</script>

<section aria-label="For screen readers">
  <!-- With its number, so that a turn just like the last is still heard. -->
  <p class="unseen" aria-live="polite" aria-atomic="true" data-testid="spoken">
    {now && `${ui.describeStep(now.view, now.events)} Turn ${now.number}.`}
  </p>
  <Explorer survey={() => now && ui.surveyBoard(now.view)} />
</section>

<style>
  section {
    position: absolute;
    top: 0;
  }
</style>
