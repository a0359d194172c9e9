import type { LevelEditing } from './editing'
import type { LevelFormat, Rules } from './game'
import type { Result } from '../../base/result'
import type { Teaching } from './teaching'

export interface CommandInfo {
  readonly name: string
  readonly kind: 'action' | 'question'
  readonly help: string
  /** How many values go in its brackets. */
  readonly parameters: 0 | 1
}

/**
 * A function that a program may call. An action takes a turn, and a question is free. Either may
 * refuse with a sentence for the learner, which ends the attempt and is shown at the call.
 */
export type Command<State = unknown, Action = unknown> = CommandInfo &
  (
    | {
        readonly kind: 'action'
        act(state: State, values: readonly unknown[]): Result<Action, string>
      }
    | {
        readonly kind: 'question'
        ask(state: State, values: readonly unknown[]): Result<unknown, string>
      }
  )

/** Plain data, so that it can be sent to the sandbox. A program must win from every setup. */
export interface CodeLevel<Setup = unknown> extends Teaching {
  readonly id: string
  /** The names of the commands that work here. */
  readonly commands: readonly string[]
  readonly setups: readonly Setup[]
}

/** Why an attempt failed, in the game's own terms. */
export interface Miss {
  /** Such as `killed`. With `cause`, it is what a batch of games is tallied by. */
  readonly kind: string
  /** What tells two misses of one kind apart, such as the killer's id. */
  readonly cause?: string
  readonly title: string
  readonly message: string
}

/** The most that any bot can win of a level. */
export interface BestRate {
  /** From 0 to 1. */
  readonly win: number
  /** What it holds for, in a sentence or two. */
  readonly terms: string
}

/** What a course adds when its programs play a game with dice. Each of its levels has one setup. */
export interface Bots<Setup = unknown, Action = unknown> {
  /** What a bot may play as, with the actions that choose it. The first is the default. */
  readonly classes: readonly { readonly id: string; readonly opening: readonly Action[] }[]
  /** A level in which a bot plays the setup of a person's run. It has the same id whatever the setup. */
  levelOf?(setup: unknown): CodeLevel<Setup> | undefined
  /** It may take seconds. A failure says why it cannot be known. */
  bestRate?(setup: Setup): Result<BestRate, string>
}

/** A game that is programmed: all that the sandbox, the host and the shells know of it. */
export interface Course<
  Setup = unknown,
  State = unknown,
  Action = unknown,
  Event = unknown,
  View = unknown,
> {
  readonly id: string
  readonly rules: Rules<Setup, State, Action, Event, View>
  readonly commands: readonly Command<State, Action>[]
  /** Those that code makes. The library adds those of packs. */
  readonly levels: readonly CodeLevel<Setup>[]
  readonly levelFormat?: LevelFormat<CodeLevel<Setup>>
  readonly editing?: LevelEditing
  readonly bots?: Bots<Setup, Action>
  /** For a lost or unfinished attempt. `called` is every command, and `events` are the last one's. */
  explainMiss(view: View, called: readonly string[], events: readonly Event[]): Miss
  /** How far from winning an attempt has ended, in any unit. A fix that lessens it has helped. */
  distanceToWin?(view: View): number
  /** The commands that end an attempt whatever comes of them, such as a shot. */
  readonly finalCommands?: readonly string[]
  /** For an action that the rules turned down. `view` is from before it. */
  explainRefusal?(view: View, action: Action): string
  /** For one of the game's commands that a level lacks. */
  explainAbsent?(command: string): { readonly message: string; readonly instead?: string }
}
