import type { ZodType } from 'zod'
import type { Dice } from './dice'
import type { Result } from '../../base/result'
import type { Problem } from '../../base/schemas'

export type Outcome = 'playing' | 'won' | 'lost'

/** How a run stands. The rules know nothing of giving up. */
export type Status = Outcome | 'quit'

/** Why the rules turned an action down: a code, which the game's words explain. */
export type Refusal = string

export interface Step<State, Event> {
  readonly state: State
  readonly events: readonly Event[]
}

/**
 * A game's rule book. Every function is pure.
 *
 * The types default to `unknown`, which is how the host sees a game: it only ever hands a game
 * values that came from the same game's schemas and functions.
 */
export interface Rules<
  Setup = unknown,
  State = unknown,
  Action = unknown,
  Event = unknown,
  View = unknown,
> {
  start(setup: Setup, dice: Dice): State
  step(state: State, action: Action, dice: Dice): Result<Step<State, Event>, Refusal>
  /** What the player may know. */
  view(state: State): View
  outcome(state: State): Outcome
}

/** The rules of a game whose runs are saved, and read again. */
export interface RecordedRules<Setup, State, Action, Event, View> extends Rules<
  Setup,
  State,
  Action,
  Event,
  View
> {
  /** Stored with each run, and raised with a new behaviour so that an older app leaves the run alone. */
  readonly version: number
  readonly setupSchema: ZodType<Setup>
  readonly actionSchema: ZodType<Action>
}

export interface Level<Setup = unknown, Settings = unknown> {
  readonly id: string
  readonly title: string
  /** Its setup is made from the player's settings. */
  readonly followsSettings?: boolean
  /** Its setup is made from the seed. */
  readonly generated?: boolean
  /** Unless it is given a seed, it takes the date for one. */
  readonly daily?: boolean
  setup(settings: Settings, seed: string): Setup
}

/** How a game's level files are read. A file stays editable data until it is compiled. */
export interface LevelFormat<Compiled = unknown, File = unknown> {
  /** Checks a file, and fills in its defaults. */
  readonly schema: ZodType<File>
  compile(file: File): Compiled
}

export interface Preset<Settings = unknown> {
  readonly name: string
  readonly description: string
  readonly settings: Settings
}

/** A flag of `turnstone play`, which gives a value to one or more settings. */
export interface Flag {
  /** Without the dashes. */
  readonly name: string
  /** What the help shows for its value. */
  readonly value: string
  readonly help: string
  readonly sets: readonly string[]
  /** The values of `sets`, in order. Text that it cannot read is passed on for the schema to refuse. */
  read(text: string): readonly unknown[]
}

/** Flags that answer a game's first questions, so that they need not be asked. */
export interface Opening<Action = unknown> {
  readonly flags: readonly Pick<Flag, 'name' | 'value' | 'help'>[]
  /** The answers, or a sentence that says which flag is wrong. */
  actions(values: Readonly<Record<string, string | undefined>>): Result<Action[], string>
}

/** The few facts of a run that outlast it in the history. */
export type Facts = Readonly<Record<string, string | number>>

/** How a game is played in text. The terminal shell does the reading and the writing. */
export interface TextPlay<Action = unknown, Event = unknown, View = unknown> {
  readonly flags: readonly Flag[]
  readonly opening?: Opening<Action>
  show(view: View, events: readonly Event[]): string
  prompt(view: View): string
  /** An action that the rules allow, a wish to quit, or a sentence that says what is wrong with the line. */
  read(line: string, view: View): Result<{ action: Action } | 'quit', string>
  ending(status: Exclude<Status, 'playing'>, view: View): string
}

/** A question about a game that changes nothing. */
export interface Query<State = unknown> {
  /** It is answered in a worker, and can be cancelled. */
  readonly slow?: boolean
  /** It is about a run, in this condition. An answer about one that is playing counts as advice. */
  readonly about?: 'playing' | 'finished'
  /** Its answer gives nothing away, so it does not count as advice. */
  readonly harmless?: boolean
  /** It is asked with the id of a level for bots, and is given that level's setup. */
  readonly takesLevel?: boolean
  /** `states` are the run's latest, oldest first. */
  answer(input: unknown, states: readonly State[]): Result<unknown, Problem[]>
}

/** Everything that the host and the shells know about a game. */
export interface Game<
  Setup = unknown,
  State = unknown,
  Action = unknown,
  Event = unknown,
  View = unknown,
  Settings extends object = object,
> {
  readonly id: string
  readonly title: string
  readonly rules: RecordedRules<Setup, State, Action, Event, View>
  /** Every setting has a default, so `{}` is valid and a setting can be added later. */
  readonly settingsSchema: ZodType<Settings>
  readonly presets: readonly Preset<Settings>[]
  /** Those that code makes; the library adds those of packs. The first is played when none is named. */
  readonly levels: readonly [Level<Setup, Settings>, ...Level<Setup, Settings>[]]
  readonly levelFormat?: LevelFormat<Setup>
  readonly text: TextPlay<Action, Event, View>
  /** Settings pages ask `preview`. A level file's setup passes through `vet`, which may refuse it. */
  readonly queries: Readonly<Record<string, Query<State>>>
  /** The chance that best play wins within so many turns. */
  odds?(setup: Setup, turns: number): Result<number, string>
  /** A level file's setup as the terminal plays it, and what is said of anything that is wrong with it. */
  inspect?(setup: Setup): { readonly setup: Setup; readonly warning: string | null }
  /** Whether a game rolls any dice once it is set up. Without this, it is taken to. */
  hasChance?(setup: Setup): boolean
  /** The game allows undo, and says where that or advice keeps a run out of the records. */
  readonly aids?: { costRecord(state: State): boolean }
  facts?(state: State): Facts
  /** How many of a run's first actions, such as naming a hero, are not counted as turns in the window. */
  setupActions?(facts: Facts): number
  /** What the facts of all a player's runs add up to. Each also has its run's `level` and `seed`. */
  progress?(runs: readonly Facts[], levels: readonly Level[]): unknown
  /** How many stars of three that progress has earned in one level. */
  starsIn?(progress: unknown, level: string): number
  /** An old run's setup as it would be made today, so that a change of rules is not taken for one of settings. */
  underNewestRules?(setup: Setup): Setup
  /** A new run that may carry on from a won one, and how the terminal offers it. */
  readonly sequel?: {
    readonly question: string
    /** Whether a win with these facts has one. */
    follows(facts: Facts): boolean
    setup(state: State): Setup
    /** Tells one sequel from the next, such as "floor 3". */
    name(facts: Facts): string
  }
}
