<script lang="ts">
  import type { Event } from '../../../games/labyrinth/events'
  import type { View } from '../../../games/labyrinth/view'
  import type { PictureProps } from '../../ui/course-ui'

  const props: PictureProps<View, Event> = $props()
</script>

{#await import('./screens') then { Replay }}<Replay {...props} />{/await}
