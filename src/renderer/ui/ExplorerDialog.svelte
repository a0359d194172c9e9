<script lang="ts">
  import { untrack } from 'svelte'
  import type { Cell } from '../../games/kit/grid'
  import type { Survey } from '../../games/kit/survey'
  import Dialog from './Dialog.svelte'

  const { survey, onclose }: { survey: Survey; onclose: () => void } = $props()
  let at = $state.raw(untrack(() => survey.start))
  const [row, column] = $derived(at)
  const first = $derived(survey.firstNumber)
  let grid: HTMLTableElement

  const describe = (row: number, column: number) =>
    `${survey.squares[row]?.[column]?.text ?? ''} Row ${row + first}, column ${column + first}.`

  function onkeydown(event: KeyboardEvent) {
    // The keys of any grid, so they are not among those that can be rebound.
    const targets: Partial<Record<string, Cell>> = {
      ArrowUp: [row - 1, column],
      ArrowDown: [row + 1, column],
      ArrowLeft: [row, column - 1],
      ArrowRight: [row, column + 1],
      Home: [row, 0],
      End: [row, (survey.squares[row]?.length ?? 1) - 1],
    }
    const target = targets[event.key]
    if (!target) return
    event.preventDefault()
    grid.rows[target[0]]?.cells[target[1]]?.focus()
  }
</script>

<Dialog title="The board, cell by cell" wide {onclose}>
  <div class="board">
    <table role="grid" aria-label="Board" aria-readonly="true" bind:this={grid} {onkeydown}>
      <tbody>
        {#each survey.squares as squares, down (down)}
          <tr>
            {#each squares as { mark }, across (across)}
              <!-- svelte-ignore a11y_autofocus (a dialog would else begin at its first cell) -->
              <td
                tabindex={down === row && across === column ? 0 : -1}
                autofocus={down === row && across === column}
                aria-label={describe(down, across)}
                onfocus={() => (at = [down, across])}
              >
                {mark}
              </td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
  <p aria-hidden="true">{describe(row, column)}</p>
  <p class="soft">The arrow keys look round, and take no turn.</p>
  <div class="actions"><button class="button" onclick={onclose}>Close</button></div>
</Dialog>

<style>
  .board {
    max-height: 45vh;
    padding: var(--space-1);
    overflow: auto;
  }

  table {
    margin: auto;
    border-spacing: 2px;
    font: 700 1rem var(--font-code);
    text-align: center;
  }

  td {
    min-width: 2rem;
    height: 2rem;
    border: 1px solid var(--line);
    border-radius: 0.25rem;
    background: var(--raised);
  }

  td:focus {
    background: var(--primary);
    color: var(--on-primary);
    outline-offset: 0;
  }

  [aria-hidden] {
    min-height: 2lh;
    font-weight: 700;
  }
</style>
