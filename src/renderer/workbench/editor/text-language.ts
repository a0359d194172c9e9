import type { Completion, CompletionSource } from '@codemirror/autocomplete'
import type { Extension } from '@codemirror/state'
import type { LanguageId } from '../../../shared/languages'
import type { PaletteWords } from './palette'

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
  /** How a key of `look()` is written, such as `"max_health"` for `maxHealth`. */
  keyOf(name: string): string
  /** Whole sentences for the workbench's buttons and dialogs. */
  readonly words: Record<'statements' | 'partOfSight', string>
}

const LOADERS: Record<LanguageId, () => Promise<TextLanguage>> = {
  javascript: async () => (await import('./javascript')).javascript,
  python: async () => (await import('./python')).python,
  // Blocks are kept as JavaScript, and a program that they cannot say is edited as that.
  async blocks() {
    const { javascript } = await import('./javascript')
    const words = {
      statements:
        'Each block in a stack is a statement, and so is `define`. `else` and `print` are not.',
      partOfSight: 'Put it in the `health of` block, and type the name of the part that you want.',
    }
    return { ...javascript, words }
  },
}

export const loadTextLanguage = (id: LanguageId): Promise<TextLanguage> => LOADERS[id]()
