import type { Teaching } from '../games/kit/teaching'
import { proseInBlocks } from './block-spelling'
import { codeInPython, proseInPython } from './python-spelling'

/** The first is the default. */
export const LANGUAGE_IDS = ['javascript', 'python', 'blocks'] as const
export type LanguageId = (typeof LANGUAGE_IDS)[number]
export type TextLanguageId = Exclude<LanguageId, 'blocks'>

/** What both a page and the host know of a language. Games and levels write their code in JavaScript. */
export interface LanguageInfo {
  readonly name: string
  /** Such as `.py`. */
  readonly extension: string
  /** Puts some JavaScript, as simple as a lesson's, into this language. */
  readonly code: (javascript: string) => string
  /** Does the same for a sentence, in which code stands between backticks. */
  readonly prose: (text: string) => string
}

const asItIs = (text: string) => text

export const LANGUAGES: Record<LanguageId, LanguageInfo> = {
  javascript: { name: 'JavaScript', extension: '.js', code: asItIs, prose: asItIs },
  python: { name: 'Python', extension: '.py', code: codeInPython, prose: proseInPython },
  // Blocks are kept as the JavaScript that they make.
  blocks: { name: 'Blocks', extension: '.blocks.js', code: asItIs, prose: proseInBlocks },
}

/** The language that a file's name says. Some school platforms put `.txt` after the real ending. */
export function languageOfFile(name: string): LanguageId | undefined {
  const plain = name.toLowerCase().replace(/(-\d+)?\.txt$/, '')
  // The last is taken, since `.blocks.js` also ends in `.js`.
  return LANGUAGE_IDS.findLast((id) => plain.endsWith(LANGUAGES[id].extension))
}

/** A level's words for one language: its own where it has them, and otherwise the usual ones, respelt. */
export function teachingIn(language: LanguageId, { python, blocks, ...usual }: Teaching): Teaching {
  const { code, prose } = LANGUAGES[language]
  const own = { javascript: undefined, python, blocks }[language]
  return {
    ...usual,
    task: own?.task ?? prose(usual.task),
    lesson: {
      text: own?.lesson ?? prose(usual.lesson.text),
      example: own?.example ?? code(usual.lesson.example),
    },
    starter: own?.starter ?? (usual.starter && code(usual.starter)),
    predict: usual.predict && code(usual.predict),
    hints: own?.hints ?? usual.hints.map(prose),
    idea: usual.idea && { ...usual.idea, text: own?.idea ?? prose(usual.idea.text) },
  }
}
