import type { Component } from 'svelte'
import type { Facts } from '../../games/kit/game'
import type { Survey } from '../../games/kit/survey'
import type { GameSummary, RunSnapshot } from '../../shared/contract'
import type { Play } from '../bridge/play.svelte'
import type { SettingsForm } from '../bridge/settings-form.svelte'
import type { Control } from './input/controls'
import type { Sounds } from './sound/effects'
import type { PictureProps } from './course-ui'

/** What the frame round a game does on its behalf. */
export interface Frame {
  /** Opens the dialog for a new game. */
  readonly newGame: () => void
  /** Asks whether to leave or give up. */
  readonly quit: () => void
  readonly home: () => void
  readonly lobby: () => void
}

export interface ScreenProps<View, Event, Action> {
  play: Play<View, Event, Action>
  run: RunSnapshot<View, Event>
  frame: Frame
}

export interface LobbyProps {
  summary: GameSummary
  start: (level?: string, seed?: string) => void
  /** Goes back to the game in progress. */
  resume: () => void
  openFile: () => void
}

/** One of a few ways to play a game that needs no lobby. */
export interface Mode {
  readonly level: string
  readonly name: string
  readonly about: string
  /** The host chooses its seed, as it does for a daily level. */
  readonly hasOwnSeed?: boolean
}

/** All that the windows know about a game. */
export interface GameUi<
  View = unknown,
  Event = unknown,
  Action = unknown,
  Settings = object,
  Preview = unknown,
> {
  readonly id: string
  readonly title: string
  readonly tagline: string
  /** The picture on the home screen: of the game in progress, when there is one. */
  readonly Cover: Component<{ view?: View | undefined }>
  readonly Screen: Component<ScreenProps<View, Event, Action>>
  /** Where a level is chosen, for a game that has several. */
  readonly lobby?: {
    /** The button that leads to the lobby has this name. */
    readonly name: string
    /** The level that a new game starts when none is chosen. */
    readonly usualLevel: string
    readonly Page: Component<LobbyProps>
  }
  readonly modes?: {
    /** The first is the one that a newcomer gets. */
    readonly all: readonly Mode[]
    /** The mode that this player has become ready for. */
    suggest(summary: GameSummary): Mode | undefined
  }
  /** What the history calls a run that follows a win, such as "Deeper floor". */
  readonly sequelName?: string
  readonly Help: Component
  /** These are the game's own controls, beside those that every game has. */
  readonly controls: readonly Control[]
  readonly sounds: Sounds<Event>
  readonly Settings: Component<{ form: SettingsForm<Settings, Preview> }>
  readonly replay: {
    readonly Stage: Component<PictureProps<View, Event>>
    /** How long a turn is shown at normal speed. */
    readonly turnMs: number
    describeEvent(event: Event): string
  }
  /** A turn and where it leaves the player, for a screen reader. */
  describeStep(view: View, events: readonly Event[]): string
  surveyBoard(view: View): Survey | undefined
  /** A few words for the history, from the game's own `facts`. */
  describeFacts(facts: Facts): string | undefined
  /** Where the player is, for the top bar and the home screen. */
  place(view: View): string
  /** A line for the home screen, from the game's own `progress`. */
  describeProgress?(progress: unknown): string | undefined
}

/** Forgets a game's own types. That is safe because the host sends a game only its own views. */
export function defineGameUi<View, Event, Action, Settings, Preview>(
  ui: GameUi<View, Event, Action, Settings, Preview>,
): GameUi {
  return ui as unknown as GameUi
}
