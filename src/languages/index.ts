import type { Language } from '../judge/language'
import type { LanguageId } from '../shared/languages'

/** Each language is a chunk of its own, so that nobody waits for one that they do not use. */
const LOADERS: Record<LanguageId, () => Promise<Language>> = {
  javascript: async () => (await import('./javascript')).loadJavaScript(),
  python: async () => (await import('./python')).loadPython(),
  blocks: async () => (await import('./blocks')).blocksOn(await loadLanguage('javascript')),
}

const loaded: Partial<Record<LanguageId, Promise<Language>>> = {}

export const loadLanguage = (id: LanguageId): Promise<Language> => (loaded[id] ??= LOADERS[id]())
