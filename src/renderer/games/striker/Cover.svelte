<script lang="ts">
  import type { View } from '../../../games/striker/rules'
  import Field from './Field.svelte'

  const POSTER: View = {
    tick: 0,
    ending: null,
    scoringCells: [],
    chanceCells: [],
    marked: [],
    field: {
      kind: 'pitch',
      rows: 5,
      columns: 5,
      goalRows: [1, 2, 3],
      striker: [2, 2],
      shirt: 10,
      mates: [],
      keeper: null,
      cones: [],
      defenders: [
        { at: [3, 1], pace: 0, heading: 'south' },
        { at: [3, 3], pace: 1, heading: 'north' },
      ],
    },
  }
</script>

<Field
  view={POSTER}
  trail={[
    [3, 0],
    [2, 0],
    [2, 2],
  ]}
  call={{ name: 'inFront', answer: 'false' }}
/>
