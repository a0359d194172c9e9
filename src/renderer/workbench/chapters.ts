import type { CourseSummary } from '../../shared/programs'

/** `number` counts from 1, through the whole course. */
export type NumberedLevel = CourseSummary['levels'][number] & { readonly number: number }

export interface Chapter {
  readonly title: string | undefined
  readonly levels: NumberedLevel[]
}

/** Levels that follow one another under one name. A course with no names is one chapter. */
export function chaptersOf(levels: CourseSummary['levels']): Chapter[] {
  const chapters: Chapter[] = []
  for (const [index, level] of levels.entries()) {
    const last = chapters.at(-1)
    const numbered = { ...level, number: index + 1 }
    if (last && last.title === level.chapter) last.levels.push(numbered)
    else chapters.push({ title: level.chapter, levels: [numbered] })
  }
  return chapters
}

export const describeLevel = ({ number, title, stars }: NumberedLevel): string =>
  `Level ${number}: ${title}, ${stars} of 3 stars`
