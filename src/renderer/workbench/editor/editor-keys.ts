import { acceptCompletion, clearSnippet, closeBracketsKeymap } from '@codemirror/autocomplete'
import { closeCompletion, completionKeymap } from '@codemirror/autocomplete'
import { moveCompletionSelection } from '@codemirror/autocomplete'
import {
  defaultKeymap,
  historyKeymap,
  indentWithTab,
  simplifySelection,
} from '@codemirror/commands'
import { Prec, type Extension } from '@codemirror/state'
import { EditorView, keymap, type Command, type KeyBinding } from '@codemirror/view'

/** Windows sends AltGr as Ctrl+Alt, and a Mac types with Alt alone, so such a key may be a character. */
const mayType = ({ key, mac }: KeyBinding): boolean =>
  [key, mac].some((name) => /Alt-(?:\w+-)*.$/.test(name ?? ''))

/** A list opens with nothing chosen, so that Enter still makes a new line. */
const acceptChosenOrFirst: Command = (view) =>
  acceptCompletion(view) || (moveCompletionSelection(true)(view) && acceptCompletion(view))

/** CodeMirror's own Esc gives only two seconds, and none if it had a list to close. */
const letTabLeave: Command = (view) => {
  for (const dismiss of [closeCompletion, clearSnippet, simplifySelection]) dismiss(view)
  view.setTabFocusMode(Infinity)
  return true
}

export const editorKeys: Extension = [
  Prec.highest(
    keymap.of([
      { key: 'Tab', run: acceptChosenOrFirst },
      { key: 'Escape', run: letTabLeave },
    ]),
  ),
  keymap.of(
    [
      ...completionKeymap,
      ...closeBracketsKeymap,
      ...defaultKeymap,
      ...historyKeymap,
      indentWithTab,
    ].filter((binding) => !mayType(binding)),
  ),
  EditorView.domEventObservers({ blur: (_, view) => view.setTabFocusMode(false) }),
  EditorView.contentAttributes.of({
    'aria-description': 'Tab indents. To leave the editor, press Escape and then Tab.',
  }),
]
