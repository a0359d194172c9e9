<script lang="ts">
  import type { View } from '../../../games/escape/rules'
  import { Question } from '../../bridge/question.svelte'
  import Board from './Board.svelte'

  const POSTER = {
    rows: 4,
    columns: 4,
    playerStart: [2, 0],
    exit: [1, 3],
    monsterStart: [1, 2],
    bugStart: [3, 2],
  }

  const { view }: { view?: View } = $props()

  const question = new Question<View>(() =>
    view ? undefined : { game: 'escape', name: 'preview', input: POSTER },
  )
  const shown = $derived(view ?? question.answer)
</script>

<div>
  {#if shown}<Board view={shown} />{/if}
</div>

<style>
  div {
    display: grid;
    min-height: 0;
    padding: var(--space-5);
    background: radial-gradient(color-mix(in srgb, var(--ember) 16%, transparent), transparent 70%);
  }
</style>
