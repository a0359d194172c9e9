<script lang="ts">
  import { describeRate } from '../../shared/bots'
  import { countStars } from '../../shared/programs'
  import { pickFiles, PROGRAM_FILES } from '../bridge/files'
  import Dialog from '../common/Dialog.svelte'
  import type { ClassCheck } from './class-check.svelte'
  import type { Borrowed, Desk } from './desk.svelte'
  import StarRow from '../common/StarRow.svelte'
  import Words from './Words.svelte'

  interface Props {
    desk: Desk
    check: ClassCheck
    ondebug: (program: Borrowed) => void
    onclose: () => void
  }
  const { desk, check, ondebug, onclose }: Props = $props()
  const passed = $derived(check.rows.filter((row) => 'verdict' in row && row.verdict.passed).length)

  async function choose() {
    const files = await pickFiles({ accept: PROGRAM_FILES, multiple: true })
    if (files.length > 0) await check.check(files, desk.series?.first)
  }
</script>

<Dialog title="Check a class’s programs" wide {onclose}>
  <p>
    Each file is checked against <strong>{desk.level.title}</strong>, the level that is open. Your
    own code and stars stay as they are.
  </p>
  {#if check.total > 0}
    <div class="panel data-table selectable small">
      <table>
        <thead>
          <tr class="label">
            <th>Program</th><th>{desk.ui.words.won}</th><th>
              {desk.series ? 'Rate' : 'Stars'}
            </th><th>Result</th>
          </tr>
        </thead>
        <tbody>
          {#each check.rows as row, index (index)}
            <tr>
              {#if 'verdict' in row}
                {const { won, attempts, stars, problem } = $derived(row.verdict)}
                <td>
                  <button title="Open it in the debugger" onclick={() => ondebug(row)}>
                    <bdi>{row.name}</bdi>
                  </button>
                </td>
                <td class="count">{won} of {attempts}</td>
                <td>
                  {#if stars}<StarRow count={countStars(stars)} />{:else}{describeRate(
                      won / attempts,
                    )}{/if}
                </td>
                <td>
                  {#if problem}
                    <strong class="failed">{problem.title}.</strong> Line {problem.line}: <Words
                      text={problem.message}
                    />
                  {:else}
                    <strong class="passed">Passed</strong>
                  {/if}
                </td>
              {:else}
                <td><bdi>{row.name}</bdi></td>
                <td colspan="3" class="failed">{row.error}</td>
              {/if}
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
    <p role="status">
      {check.busy
        ? `Checked ${check.rows.length} of ${check.total}…`
        : `${passed} of ${check.total} passed. Click a name to open it in the debugger.`}
    </p>
  {/if}
  <div class="actions">
    <button class="button primary" onclick={choose}>Choose files…</button>
    {#if check.busy}<button class="button" onclick={() => check.stop()}>Stop</button>{/if}
    <button class="button" onclick={onclose}>Close</button>
  </div>
</Dialog>

<style>
  .data-table {
    max-height: 45vh;
  }

  td {
    vertical-align: top;
  }

  th,
  .count {
    white-space: nowrap;
  }

  td:first-child {
    width: 9rem;
  }

  td button {
    color: var(--code-command);
    text-align: left;
    text-decoration: underline;
  }

  .passed {
    color: var(--green);
  }

  .failed {
    color: var(--red);
  }
</style>
