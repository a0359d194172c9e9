import type { Component } from 'svelte'
import type { TraceStep } from '../../shared/programs'
import type { Effect } from '../sound/effects'

/** All that a picture of a game needs, whether a program or a person played it. */
export interface PictureProps<View, Event> {
  /** The steps so far, or the last few. The last is the one to show. */
  steps: readonly Pick<TraceStep<View, Event>, 'view' | 'events'>[]
  /** How long a move may take, in milliseconds. */
  moveMs: number
}

export interface StageProps<View> {
  /** The steps so far. The last is the one to show. */
  steps: readonly TraceStep<View>[]
  /** How long a move may take, in milliseconds. */
  moveMs: number
}

/** All that the windows know about a game that is programmed. */
export interface CourseUi<View = unknown> {
  readonly id: string
  readonly title: string
  readonly tagline: string
  readonly Cover: Component
  readonly Help: Component
  readonly Stage: Component<StageProps<View>>
  /** A small picture of how an attempt begins. */
  readonly Thumbnail: Component<{ view: View }>
  readonly words: {
    /** What an attempt is called, such as `kick-off`. */
    readonly attempt: string
    /** To win one, and to have won one, such as `score` and `Scored`. */
    readonly win: string
    readonly won: string
    readonly cheer: string
  }
  /** A step in words, for a screen reader. */
  describe(view: View): string
  /** How long a command is shown at normal speed, in milliseconds. */
  durationOf(command: string): number
  /** What one of a step's events sounds like. */
  sounds?(event: unknown): readonly Effect[]
}

/** Forgets a course's own types. That is safe because the host sends it only its own views. */
export function defineCourseUi<View>(ui: CourseUi<View>): CourseUi {
  return ui as unknown as CourseUi
}
