export const LANGUAGE_IDS = ['javascript'] as const
export type LanguageId = (typeof LANGUAGE_IDS)[number]
