import { getContext, setContext } from 'svelte'
import { LANGUAGES, type LanguageId } from '../../shared/languages'
import { client } from '../bridge/client.svelte'

const KEY = Symbol('language')

/** Says which language the program inside this component is written in. */
export function provideLanguage(language: () => LanguageId): void {
  setContext(KEY, language)
}

/** Gives what puts some JavaScript into the language of the program on show, or else the player's. Call it while a component starts. */
export function useSpelling(): (javascript: string) => string {
  const language = getContext<(() => LanguageId) | undefined>(KEY)
  return (code) => LANGUAGES[language?.() ?? client.preferences.language ?? 'javascript'].code(code)
}
