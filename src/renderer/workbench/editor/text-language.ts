import type { Completion, CompletionSource } from '@codemirror/autocomplete'
import type { Extension } from '@codemirror/state'
import type { LanguageId } from '../../../shared/languages'
import type { PaletteWords } from './palette-chips'
import type { EditPlanner, PaletteItem, PlannedEdit } from './planned-edit'

/** All that the workbench knows of a language that is written as text. */
export interface TextLanguage {
  /** Its highlighting, indenting and brackets, for CodeMirror. */
  readonly extension: Extension
  readonly completion: {
    readonly shapes: readonly Completion[]
    /** The syntax nodes in which the learner makes the words up, so that no command is meant. */
    readonly ownWords: readonly string[]
    readonly ownNames: CompletionSource
  }
  readonly palette: PaletteWords
  /** What a click on the palette does. Each click leaves the cursor where the next belongs. */
  insertion(code: string, cursor: number, item: PaletteItem): PlannedEdit
  readonly lineEdits: Record<'nextLine' | 'moveLineUp' | 'moveLineDown' | 'deleteLine', EditPlanner>
  /** How a key of `look()` is written, such as `"max_health"` for `maxHealth`. */
  keyOf(name: string): string
  /** Whole sentences for the workbench's buttons and dialogs. */
  readonly words: Record<'nextLine' | 'moveLineDown' | 'statements' | 'partOfSight', string>
}

const LOADERS: Record<LanguageId, () => Promise<TextLanguage>> = {
  javascript: async () => (await import('./javascript')).javascript,
  python: async () => (await import('./python')).python,
}

export const loadTextLanguage = (id: LanguageId): Promise<TextLanguage> => LOADERS[id]()
