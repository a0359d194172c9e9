import type { CourseSummary } from '../../shared/programs'

export type NumberedLevel = CourseSummary['levels'][number]

export interface Chapter {
  readonly title: string | undefined
  readonly levels: NumberedLevel[]
}

/** Levels that follow one another under one name. A course with no names is one chapter. */
export function chaptersOf(levels: CourseSummary['levels']): Chapter[] {
  const chapters: Chapter[] = []
  for (const level of levels) {
    const last = chapters.at(-1)
    const before = last?.levels.at(-1)
    const isSamePack = before !== undefined && before.pack === level.pack
    if (isSamePack && last && last.title === level.chapter) last.levels.push(level)
    else chapters.push({ title: level.chapter, levels: [level] })
  }
  return chapters
}

/** Where a passed level leads, and what its button says. */
export interface Onward {
  readonly label: string
  readonly go: () => void
}

/** The course does not lead on into a user's pack, nor one pack into another. */
export function levelAfter(levels: CourseSummary['levels'], id: string | undefined) {
  const index = levels.findIndex((level) => level.id === id)
  const next = levels[index + 1]
  return next?.pack === levels[index]?.pack ? next : undefined
}

export const describeLevel = ({ number = '', title, stars }: NumberedLevel): string =>
  `Level ${number}: ${title}, ${stars} of 3 stars`
