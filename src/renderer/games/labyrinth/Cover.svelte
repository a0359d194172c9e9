<script lang="ts">
  import type { View } from '../../../games/labyrinth/view'

  const { view }: { view?: View } = $props()
  const heroClass = $derived(view?.stage === 'quest' ? view.hero.class : 'warrior')
</script>

{#await import('./art/Poster.svelte') then { default: Poster }}<Poster {heroClass} />{/await}
