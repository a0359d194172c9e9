import { StateEffect, StateField, type EditorState } from '@codemirror/state'
import { Decoration, EditorView, type DecorationSet } from '@codemirror/view'
import type { Span } from '../../../shared/programs'

export interface Marks {
  readonly running?: Span | null
  readonly problem?: Span | null
  readonly notes?: readonly Span[]
}

export const setMarks = StateEffect.define<Marks>()

/** The lit line and the underlines. They describe one text, so any edit clears them. */
export const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(decorations, { effects, docChanged, state }) {
    const effect = effects.findLast((each) => each.is(setMarks))
    if (effect) return decorate(state, effect.value)
    return docChanged ? Decoration.none : decorations
  },
  provide: (field) => EditorView.decorations.from(field),
})

function decorate({ doc }: EditorState, { running, problem, notes = [] }: Marks): DecorationSet {
  const line = (span: Span | null | undefined, name: string) =>
    span && span.from <= doc.length
      ? [Decoration.line({ class: name }).range(doc.lineAt(span.from).from)]
      : []
  const underline = (span: Span | null | undefined, name: string) =>
    span && span.from < span.to && span.to <= doc.length
      ? [Decoration.mark({ class: name }).range(span.from, span.to)]
      : []
  return Decoration.set(
    [
      ...line(running, 'running-line'),
      ...line(problem, 'problem-line'),
      ...underline(problem, 'problem'),
      ...notes.flatMap((note) => underline(note, 'note')),
    ],
    true,
  )
}
