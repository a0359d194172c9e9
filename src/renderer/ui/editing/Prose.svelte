<!-- @component A labelled box for some of a level's words. It grows with them. -->
<script lang="ts">
  interface Props {
    label: string
    /** Where pupils see it. */
    note?: string
    value: string | undefined
    placeholder?: string
    isCode?: boolean
    oninput: (value: string) => void
  }
  const { label, note, value = '', placeholder, isCode = false, oninput }: Props = $props()
  const id = $props.id()

  /** Well over what fits on a pupil's screen. */
  const LONGEST = 4000
</script>

<div>
  <p><label for={id}>{label}</label> <span class="soft small" id="{id}-note">{note}</span></p>
  <textarea
    {id}
    class={{ code: isCode }}
    aria-describedby="{id}-note"
    rows="2"
    maxlength={LONGEST}
    spellcheck={!isCode}
    {placeholder}
    {value}
    oninput={({ currentTarget }) => oninput(currentTarget.value)}></textarea>
</div>

<style>
  div {
    display: grid;
    flex: 1;
    gap: var(--space-1);
    min-width: 0;
  }

  label {
    font-weight: 700;
  }

  textarea {
    width: 100%;
    min-width: 0;
    min-height: calc(2lh + 2 * var(--space-2));
    padding: var(--space-2);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-small);
    background: var(--well);
    color: inherit;
    font: inherit;
    resize: none;
    field-sizing: content;

    &::placeholder {
      color: var(--text-soft);
    }
  }

  .code {
    font-family: var(--font-code);
    font-variant-ligatures: none;
  }
</style>
