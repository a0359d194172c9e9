import { itemAt } from '../../../base/lists'
import type { MarkedWork } from '../../../shared/class-calls'
import type { Borrowed } from '../borrowed'
import type { Pupil } from '../pupil'

/** A program to look at. A single file has neither a pupil nor their work. */
export interface Reviewed {
  /** The button that opens it has this as its `data-opens`. */
  readonly key: string
  readonly borrowed: Borrowed
  readonly pupil?: Pupil
  readonly work?: MarkedWork
}

export type OpenReview = (level: string, programs: readonly Reviewed[], first: string) => void

export const keyOf = ({ address }: Pupil, level: string): string => `${address.id} ${level}`

/** The best program of each of these pupils who has begun the level. */
export const reviewsOf = (pupils: readonly Pupil[], level: string): Reviewed[] =>
  pupils.flatMap((pupil) => {
    const work = pupil.marks?.work[level]
    if (!work) return []
    const { code, language } = work
    const borrowed = { name: pupil.label, owner: pupil.label, code, language }
    return { key: keyOf(pupil, level), borrowed, pupil, work }
  })

/** A teacher's way through a class's programs for one level. */
export class Review {
  index = $state(0)
  /** What is in the debugger: the current pupil's best program, or another of theirs. */
  borrowed: Borrowed

  constructor(
    readonly level: string,
    readonly programs: readonly Reviewed[],
    first: string,
  ) {
    this.index = programs.findIndex(({ key }) => key === first)
    this.borrowed = $state.raw(this.current.borrowed)
  }

  get current(): Reviewed {
    return itemAt(this.programs, this.index)
  }

  /** It goes round at either end. */
  move(by: 1 | -1): void {
    this.index = (this.index + by + this.programs.length) % this.programs.length
    this.borrowed = this.current.borrowed
  }

  show(code: string): void {
    this.borrowed = { ...this.current.borrowed, code }
  }
}
