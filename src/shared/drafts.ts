import type { LanguageId } from './languages'
import type { Pack, PackedLevel } from './packs'
import type { WrittenProgram } from './programs'

/** The programs that an author can put in a level. */
export type ProgramKey = 'starter' | 'solution'
type Programs = Partial<Record<ProgramKey, string>>

/** A level in the editor, which need not yet be valid. Its game knows the other keys. */
export interface DraftLevel extends PackedLevel, Readonly<Programs> {
  readonly par?: number
  readonly hints?: readonly string[]
  readonly python?: Readonly<Programs>
}

export interface DraftPack extends Pack {
  readonly levels: readonly DraftLevel[]
}

/** A pack that an author is working on, as it is stored. */
export interface Draft {
  /** It names the draft's file. Two drafts may be of one pack. */
  readonly name: string
  /** It changes with each save, so that the host can tell when a window has missed one. */
  readonly revision: string
  readonly pack: DraftPack
}

/** A level's own keys hold JavaScript, which is also what blocks make. `python` has the same keys. */
export function programOf(level: DraftLevel, key: ProgramKey): WrittenProgram | undefined {
  const written: [LanguageId, string | undefined][] = [
    ['javascript', level[key]],
    ['python', level.python?.[key]],
  ]
  const [language, code] = written.find(([, text]) => text?.trim()) ?? []
  return language && code ? { language, code } : undefined
}

/** The program takes the place of the old one in every language. With none, that is just removed. */
export function withProgram<Level extends DraftLevel>(
  level: Level,
  key: ProgramKey,
  program?: WrittenProgram,
): Level {
  const code = program?.code.trim() ? program.code : undefined
  const isPython = program?.language === 'python'
  const python = { ...level.python, [key]: isPython ? code : undefined }
  const hasPython = Object.values(python).some(Boolean)
  return { ...level, [key]: isPython ? undefined : code, python: hasPython ? python : undefined }
}
