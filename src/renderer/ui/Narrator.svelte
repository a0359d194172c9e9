<script lang="ts">
  import type { Moment } from '../../shared/history-calls'
  import { afterFrame } from './after-frame'
  import Explorer from './Explorer.svelte'
  import type { GameUi } from './game-ui'

  // What a game's screen offers to someone who cannot see it.
  const { ui, now }: { ui: GameUi; now: (Moment & { number: number }) | undefined } = $props()

  let spoken = $state('')
  // After the frame, so that the board does not wait for words that nobody sees.
  $effect(() => {
    if (!now) return
    const [game, { view, events, number }] = [ui, now]
    // With its number, so that a turn just like the last is still heard.
    afterFrame(() => (spoken = `${game.describeStep(view, events)} Turn ${number}.`))
  })
</script>

<section aria-label="For screen readers">
  <p class="unseen" aria-live="polite" aria-atomic="true" data-testid="spoken">
    {spoken}
  </p>
  <Explorer survey={() => now && ui.surveyBoard(now.view)} />
</section>

<style>
  section {
    position: absolute;
    top: 0;
  }
</style>
