<script lang="ts">
  import type { LabyrinthProps } from './props'

  const props: LabyrinthProps = $props()
</script>

{#await import('./screens') then { Game }}<Game {...props} />{/await}
