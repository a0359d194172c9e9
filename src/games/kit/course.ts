import type { ZodType } from 'zod'
import type { Refusal, Rules } from './game'
import type { Result } from './result'
import type { Teaching } from './teaching'

export interface CommandInfo {
  readonly name: string
  readonly kind: 'action' | 'question'
  readonly help: string
  /** How many values go in its brackets. */
  readonly parameters: number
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
  readonly kind: string
  readonly title: string
  readonly message: string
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
  readonly levels: readonly CodeLevel<Setup>[]
  readonly levelFileSchema: ZodType<CodeLevel<Setup>>
  /** For an attempt that was lost or left unfinished. `called` is every command so far. */
  explainMiss(view: View, called: readonly string[]): Miss
  /** For an action that the rules turned down. `view` is from before it. */
  explainRefusal?(view: View, action: Action, refusal: Refusal): string
  /** For one of the game's commands that a level lacks. */
  explainAbsent(command: string): { readonly message: string; readonly instead?: string }
}
