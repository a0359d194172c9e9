<script lang="ts">
  import { proseInBlocks } from '../../shared/block-spelling'
  import type { TraceStep } from '../../shared/programs'
  import { useSpelling } from '../ui/spelling'
  import type { Workspace } from './workspace.svelte'

  const { workspace }: { workspace: Workspace } = $props()
  const { step, index, steps, trace } = $derived(workspace.playback)
  const spell = useSpelling()

  function tellLine({ place, call }: TraceStep): string {
    if (!place) return index === 0 ? 'The start.' : 'The program ends.'
    const code = call
      ? `${spell(call.name)}(${call.values ?? ''})`
      : workspace.code
          .slice(place.from, place.to)
          .replace(/\s+/g, ' ')
          .replace(/;? ?$/, '')
          .slice(0, 80)
    const where =
      workspace.level.language === 'blocks'
        ? `Block: ${proseInBlocks(`\`${code}\``).replaceAll('`', '')}`
        : `Line ${place.line}: ${code}`
    return `${where}${call?.answer ? ` answers ${tellAnswer(call.answer)}` : ''}.`
  }

  /** Nobody can follow a large object by ear. */
  const tellAnswer = (answer: string) => (answer.startsWith('{') ? 'with what can be seen' : answer)

  function tell(shown: TraceStep): string {
    const before = steps[index - 1]
    const printed = trace?.output.slice(before?.printed ?? 0, shown.printed) ?? []
    const acted = shown.call && shown.call.answer === undefined && shown.view !== before?.view
    return [
      `Step ${index}.`,
      tellLine(shown),
      ...printed.map((line) => `It prints: ${line}.`),
      ...(acted ? [workspace.ui.describe(shown.view, shown.events)] : []),
    ].join(' ')
  }
</script>

<p class="unseen" aria-live="polite" aria-atomic="true" data-testid="narrator">
  {step ? tell(step) : ''}
</p>
