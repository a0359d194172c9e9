import { closeBrackets } from '@codemirror/autocomplete'
import { history, isolateHistory, undo } from '@codemirror/commands'
import { bracketMatching, indentOnInput } from '@codemirror/language'
import { EditorState, type Extension, type TransactionSpec } from '@codemirror/state'
import { EditorView, highlightActiveLine, highlightSpecialChars } from '@codemirror/view'
import { lineNumbers, placeholder, runScopeHandlers } from '@codemirror/view'
import { MAX_PROGRAM_LENGTH, PROGRAM_TOO_LONG, type Edit } from '../../../shared/programs'
import { strayGuard } from '../../ui/input/stray-guard'
import { editorKeys } from './editor-keys'
import { lineWrapping } from './line-wrapping'
import { marks, setMarks, type Marks } from './marks'
import type { Insertion } from './palette'
import { theme } from './theme'
import { touch } from './touch'

export interface EditorOptions {
  readonly code: string
  readonly language: Extension
  onchange(code: string): void
  ontip(tip: string): void
}

/** Left to itself, Chromium keeps the old text's colour in an inline style, which the policy forbids. */
function typeOverSelection({ inputType, data }: InputEvent, view: EditorView): boolean {
  if (inputType !== 'insertText' || !data || view.state.selection.main.empty) return false
  typeText(view, data)
  return true
}

function typeText(view: EditorView, text: string): void {
  view.dispatch(view.state.replaceSelection(text), {
    scrollIntoView: true,
    userEvent: 'input.type',
  })
}

/** CodeMirror, behind the few things that the workbench asks of it. */
export class CodeEditor {
  readonly #view: EditorView

  constructor(
    host: HTMLElement,
    private readonly options: EditorOptions,
  ) {
    // Only in a shadow root does CodeMirror add its styles in a way that the page's policy allows.
    const root = host.shadowRoot ?? host.attachShadow({ mode: 'open', delegatesFocus: true })
    this.#view = new EditorView({
      root,
      parent: root,
      doc: options.code,
      selection: { anchor: options.code.length },
      extensions: [
        theme,
        marks,
        touch,
        lineNumbers(),
        lineWrapping,
        history(),
        highlightActiveLine(),
        highlightSpecialChars(),
        indentOnInput(),
        bracketMatching(),
        closeBrackets(),
        EditorView.domEventHandlers({ beforeinput: typeOverSelection }),
        options.language,
        placeholder('Click a command above, or type here.'),
        editorKeys,
        EditorView.contentAttributes.of({ 'aria-label': 'Your program', tabindex: '0' }),
        EditorState.changeFilter.of(({ newDoc }) => {
          const fits = newDoc.length <= MAX_PROGRAM_LENGTH
          if (!fits) options.ontip(`That does not fit: ${PROGRAM_TOO_LONG}.`)
          return fits
        }),
        EditorView.updateListener.of(({ docChanged }) => {
          if (docChanged) options.onchange(this.#code)
        }),
      ],
    })
    // A dialog that closes hands the focus back to the host, which passes it only this far.
    this.#view.scrollDOM.addEventListener('focus', () => this.focus())
  }

  setCode(code: string): void {
    if (code === this.#code) return
    const changes = { from: 0, to: this.#view.state.doc.length, insert: code }
    this.#change({ changes, selection: { anchor: code.length } })
    // The next command goes at the end, but reading begins at the top.
    this.#view.dispatch({ effects: EditorView.scrollIntoView(0) })
  }

  mark(shown: Marks): void {
    const lit = shown.problem ?? shown.running
    const scroll = lit ? [EditorView.scrollIntoView(Math.min(lit.from, this.#code.length))] : []
    this.#view.dispatch({ effects: [setMarks.of(shown), ...scroll] })
  }

  apply(edits: readonly Edit[]): void {
    this.#change({ changes: edits })
  }

  insert(plan: (code: string, cursor: number) => Insertion): void {
    const { edit, cursor } = plan(this.#code, this.#view.state.selection.main.head)
    this.#change({ changes: edit, selection: { anchor: cursor } })
  }

  /** Takes the focus and a key that was pressed elsewhere. The browser then types its character here. */
  takeKey(event: KeyboardEvent): void {
    this.#takeTyping()
    if (runScopeHandlers(this.#view, event, 'editor')) event.preventDefault()
  }

  /** Takes the focus and a character that the browser will not type. */
  type(text: string): void {
    this.#takeTyping()
    typeText(this.#view, text)
  }

  undo(): void {
    undo(this.#view)
  }

  focus(): void {
    this.#view.focus()
  }

  /** A doubled first key, as in `//`, must not be taken for a slip when it follows the focus here. */
  #takeTyping(): void {
    this.focus()
    strayGuard.redirect(this.#view.contentDOM)
  }

  destroy(): void {
    this.#view.destroy()
  }

  get #code(): string {
    return this.#view.state.doc.toString()
  }

  /** Each is undone on its own. */
  #change(change: TransactionSpec): void {
    this.#view.dispatch({ ...change, scrollIntoView: true, annotations: isolateHistory.of('full') })
  }
}
