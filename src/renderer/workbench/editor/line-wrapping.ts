import { countColumn, RangeSetBuilder, type Extension } from '@codemirror/state'
import { Decoration, EditorView, type DecorationSet } from '@codemirror/view'

/** The rest of a wrapped line hangs this far inside its start, so it is not taken for a new one. */
const HANG_COLUMNS = 2
/** A deeper indent would leave a narrow editor no room for the code. */
const MAX_COLUMNS = 12

function hangingIndents({ state: { doc, tabSize }, viewport }: EditorView): DecorationSet {
  const lines = new RangeSetBuilder<Decoration>()
  for (let at = viewport.from; at <= viewport.to;) {
    const { from, to, text } = doc.lineAt(at)
    const indent = countColumn(text, tabSize, text.length - text.trimStart().length)
    const style = `--hang: ${Math.min(indent + HANG_COLUMNS, MAX_COLUMNS)}ch`
    lines.add(from, from, Decoration.line({ attributes: { style } }))
    at = to + 1
  }
  return lines.finish()
}

/** Wraps a long line under its own indent. */
export const lineWrapping: Extension = [
  EditorView.lineWrapping,
  EditorView.decorations.of(hangingIndents),
  EditorView.theme({
    '.cm-line': { paddingLeft: 'calc(6px + var(--hang))', textIndent: 'calc(-1 * var(--hang))' },
    '.cm-placeholder': { textIndent: '0' },
  }),
]
