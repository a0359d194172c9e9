<script lang="ts">
  import Form from '../../../ui/editing/Form.svelte'
  import Prose from '../../../ui/editing/Prose.svelte'
  import { namesIn, reworded, withEntry, withoutEntry, withUses, type Props } from './level'

  const { level, sketch, onchange }: Props = $props()
  const { palette = [], extraCommands = [], idea = { text: '', uses: [] } } = $derived(level)

  const SHAPE_HELP: Record<string, string> = {
    while: 'Repeats for as long as the answer to a question is yes.',
    if: 'Does something only when the answer is yes.',
    'else if': 'Asks another question when the first answer is no.',
    else: 'Does something when every answer is no.',
    for: 'Repeats a number of times.',
    function: 'Gives a name to some commands, so that they can be used again.',
    parameter: 'A function that is given a value.',
    '&&': 'And: both answers must be yes.',
    '||': 'Or: one answer must be yes.',
    let: 'Makes a variable.',
    '++': 'Adds one to a variable.',
    return: 'Hands an answer back from a function.',
    array: 'A list of values.',
    'for of': 'Repeats for each value in a list.',
    push: 'Adds a value to a list.',
  }

  const questions = $derived(sketch.commands.filter(({ kind }) => kind === 'question'))
  const groups = $derived([
    { title: 'Moves', entries: sketch.commands.filter(({ kind }) => kind === 'action') },
    { title: 'Questions', entries: questions },
    {
      title: 'Loops, choices and more',
      entries: sketch.shapes.map((name) => ({ name, help: SHAPE_HELP[name], extra: false })),
    },
  ])
  const offered = $derived(new Set([...palette.flatMap(namesIn), ...extraCommands]))
  const usable = $derived([...new Set([...offered, ...sketch.otherIdeas, ...idea.uses])])

  function setOpposite(name: string, isOffered: boolean) {
    const rest =
      withEntry(level, name, false).palette?.filter((entry) => entry !== `!${name}`) ?? []
    onchange({ ...level, palette: isOffered ? [...rest, `!${name}`] : rest })
  }

  const setUse = (entry: string, isUsed: boolean) =>
    onchange(
      withUses(level, isUsed ? [...idea.uses, entry] : idea.uses.filter((each) => each !== entry)),
    )
</script>

{#snippet choice(name: string, checked: boolean, set: (on: boolean) => void, title?: string)}
  <label class="button small" {title}>
    <input type="checkbox" {checked} onchange={({ currentTarget }) => set(currentTarget.checked)} />
    <code>{name}</code>
  </label>
{/snippet}

<Form>
  <section aria-label="Commands">
    <h2>Which commands do pupils get as buttons?</h2>
    {#each groups as { title, entries } (title)}
      <fieldset class="actions">
        <legend class="label">{title}</legend>
        {#each entries as { name, help, extra } (name)}
          {@render choice(
            name,
            offered.has(name),
            (on) => onchange(on ? withEntry(level, name, extra) : withoutEntry(level, name)),
            help,
          )}
          {#if offered.has(name) && name !== 'teamMates' && questions.some((question) => question.name === name)}
            {@render choice(
              `!${name}`,
              palette.includes(`!${name}`),
              (on) => setOpposite(name, on),
              'Asks the opposite.',
            )}
          {/if}
        {/each}
      </fieldset>
    {/each}
    <label>
      <input
        type="checkbox"
        checked={level.loops === false}
        onchange={({ currentTarget }) => onchange({ ...level, loops: !currentTarget.checked })}
      />
      Rule loops out, even typed ones
    </label>
  </section>
  <section aria-label="Idea">
    <h2>The idea: what must a program use to earn the second star?</h2>
    <div class="actions">
      {#each usable as entry (entry)}
        {@render choice(entry, idea.uses.includes(entry), (on) => setUse(entry, on))}
      {/each}
    </div>
    <Prose
      label="How pupils are told"
      value={idea.text}
      oninput={(text) => onchange(reworded(level, { idea: { ...idea, text } }, 'idea'), 'idea')}
    />
  </section>
</Form>

<style>
  legend {
    margin-bottom: var(--space-1);
  }

  .actions {
    gap: var(--space-1);
  }
</style>
