import { HighlightStyle, syntaxHighlighting } from '@codemirror/language'
import { EditorView } from '@codemirror/view'
import { tags } from '@lezer/highlight'

const look = EditorView.theme({
  '&': { position: 'absolute !important', inset: '0' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller, .cm-tooltip.cm-tooltip-autocomplete > ul': {
    fontFamily: 'var(--font-code)',
    fontVariantLigatures: 'none',
    lineHeight: 'var(--code-leading)',
  },
  '.cm-scroller': { scrollbarWidth: 'thin' },
  '.cm-content': { paddingBlock: 'var(--space-2)', caretColor: 'var(--text)' },
  '.cm-specialChar': { color: 'var(--red)' },
  '.cm-gutters': { border: 'none', background: 'var(--panel)', color: 'var(--text-soft)' },
  '.cm-lineNumbers .cm-gutterElement': {
    minWidth: 'calc(2ch + 2 * var(--space-2))',
    paddingRight: 'var(--space-2)',
  },
  '.cm-placeholder': { color: 'var(--text-soft)', fontFamily: 'var(--font-text)' },
  '.cm-activeLine': { background: 'color-mix(in srgb, var(--code-command) 7%, transparent)' },
  '.cm-line.running-line': { background: 'var(--lit)', boxShadow: 'inset 0.2rem 0 var(--ember)' },
  '.cm-line.problem-line': {
    background: 'var(--bad-wash)',
    boxShadow: 'inset 0.2rem 0 var(--red)',
  },
  '.problem': { textDecoration: 'underline wavy var(--red)', textUnderlineOffset: '0.25em' },
  '.note': { textDecoration: 'underline dotted 2px var(--ember)', textUnderlineOffset: '0.25em' },
  '.cm-tooltip': {
    border: '1px solid var(--line)',
    borderRadius: 'var(--radius-small)',
    background: 'var(--panel)',
    boxShadow: 'var(--shadow)',
  },
  '.cm-tooltip-autocomplete > ul:not(:has([aria-selected])) > li:first-child::after': {
    content: '"Tab" / ""',
    marginLeft: 'var(--space-3)',
    padding: '0 0.4em',
    border: '1px solid var(--line-strong)',
    borderRadius: '0.35em',
    color: 'var(--text-soft)',
    fontSize: '0.75em',
  },
  '.cm-tooltip.cm-completionInfo, .help': { maxWidth: '18rem', padding: 'var(--space-2)' },
})

const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool], color: 'var(--code-keyword)', fontWeight: '700' },
  { tag: tags.function(tags.variableName), color: 'var(--code-command)' },
  { tag: [tags.string, tags.number], color: 'var(--green)' },
  { tag: tags.comment, color: 'var(--text-soft)', fontStyle: 'italic' },
])

export const theme = [look, syntaxHighlighting(colours)]
