<script lang="ts">
  import Form from '../../../ui/editing/Form.svelte'
  import Prose from '../../../ui/editing/Prose.svelte'
  import { reworded, type Props } from './level'

  const { level, onchange }: Props = $props()
  const { lesson = { text: '', example: '' }, hints = [] } = $derived(level)

  const setHints = (hints: string[], gesture?: string) =>
    onchange(reworded(level, { hints }, 'hints'), gesture)
</script>

<Form>
  <Prose
    label="Task"
    note="Always shown above the pitch. Put code between backticks, as in `wait()`."
    value={level.task}
    oninput={(task) => onchange(reworded(level, { task }, 'task'), 'task')}
  />
  <Prose
    label="Lesson"
    note="Shown when the level is first opened. It may be left empty."
    value={lesson.text}
    oninput={(text) =>
      onchange(reworded(level, { lesson: { ...lesson, text } }, 'lesson'), 'lesson')}
  />
  <Prose
    label="Example"
    note="A few lines of JavaScript under the lesson. Pupils who use Python see them in Python."
    isCode
    value={lesson.example}
    oninput={(example) =>
      onchange(reworded(level, { lesson: { ...lesson, example } }, 'example'), 'example')}
  />
  <section aria-label="Hints">
    {#each hints as hint, index (index)}
      <div class="hint">
        <Prose
          label="Hint {index + 1}"
          value={hint}
          oninput={(text) => setHints(hints.with(index, text), `hint ${index}`)}
        />
        <button
          class="button quiet"
          aria-label="Remove hint {index + 1}"
          data-once
          onclick={() => setHints(hints.toSpliced(index, 1))}
        >
          Remove
        </button>
      </div>
    {/each}
    <div class="hint">
      <button class="button" onclick={() => setHints([...hints, ''])}>Add a hint</button>
      <p class="soft small">Pupils see them one at a time, so begin with the gentlest.</p>
    </div>
  </section>
</Form>

<style>
  .hint {
    display: flex;
    align-items: center;
    gap: var(--space-3);
  }
</style>
