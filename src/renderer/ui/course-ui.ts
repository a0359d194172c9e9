import type { Component } from 'svelte'
import type { Survey } from '../../games/kit/survey'
import type { TraceStep } from '../../shared/programs'
import type { Sounds } from './sound/effects'
import type { LanguageId } from '../../shared/languages'

/** All that a picture of a game needs, whether a program or a person played it. */
export interface PictureProps<View, Event> {
  /** The steps so far, or the last few. The last is the one to show. */
  steps: readonly Pick<TraceStep<View, Event>, 'view' | 'events'>[]
  /** How long a move may take, in milliseconds. */
  moveMs: number
}

export interface StageProps<View, Event = unknown> {
  /** The steps so far. The last is the one to show. */
  steps: readonly TraceStep<View, Event>[]
  /** How long a move may take, in milliseconds. */
  moveMs: number
}

/** A program to learn from. Its first two lines are comments: its name, and what it does. */
export type Example = string

/** What a course adds when its programs are bots. */
export interface BotsUi<View> {
  /** The first is the default. */
  readonly classes: readonly { readonly id: string; readonly name: string }[]
  /** Whether its game answers the query `bestRate`, about a level's id. */
  readonly hasBestRate: boolean
  /** From naive to strong. They are loaded when they are asked for. */
  examples(language: LanguageId): Promise<readonly Example[]>
  /** What `look()` answers. */
  sightOf(view: View): unknown
}

/** All that the windows know about a game that is programmed. */
export interface CourseUi<View = unknown, Event = unknown> {
  readonly id: string
  readonly title: string
  readonly tagline: string
  readonly Cover: Component
  readonly Help: Component
  readonly Stage: Component<StageProps<View, Event>>
  /** A small picture of how an attempt begins, for levels that have several. */
  readonly Thumbnail?: Component<{ view: View }>
  readonly words: {
    /** What an attempt is called, such as `kick-off`. */
    readonly attempt: string
    /** These are the verbs for winning an attempt, such as `score` and `Scored`. */
    readonly win: string
    readonly won: string
    readonly cheer: string
  }
  /** The id of the course that comes after this one, and the words of the button that leads there. */
  readonly leadsTo?: { readonly course: string; readonly label: string }
  readonly bots?: BotsUi<View>
  /** A step in words, for a screen reader. With no events, it is the whole picture. */
  describe(view: View, events: readonly Event[]): string
  surveyBoard(view: View): Survey | undefined
  /** How long a command is shown at normal speed, in milliseconds. */
  durationOf(command: string): number
  readonly sounds: Sounds<Event>
}

/** Forgets a course's own types. That is safe because the host sends it only its own views. */
export function defineCourseUi<View, Event = unknown>(ui: CourseUi<View, Event>): CourseUi {
  return ui as unknown as CourseUi
}
