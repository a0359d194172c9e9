import type { Place, TraceStep } from '../shared/programs'
import { shorten } from './advice/finding'
import type { Attempt } from './attempt'
import type { Program } from './language'
import { CHANCE, LimitKeeper, type Listener, type Stop } from './limit-keeper'
import { TRACE, type Allowance } from './limits'
import { MORE_OUTPUT } from './words'

export interface Recording {
  readonly steps: TraceStep[]
  readonly output: string[]
  /** The sites of the statements that ran. */
  readonly visited: Set<number>
}

/** Runs an attempt again for the debugger. Knowing how it ends, it cuts a runaway short. */
export function record(
  program: Program,
  { attempt: played, stop }: { attempt: Attempt; stop: Stop },
  allowance: Allowance,
): Recording {
  const { sites, source } = program
  const attempt = played.again()
  const { isBot } = allowance
  const output: string[] = []
  let now: TraceStep = { place: null, variables: [], view: attempt.view, events: [], printed: 0 }
  const steps = [now]
  let rounds = 0
  let turnBegan = 0
  let skipped = false
  let glanced: TraceStep['variables'] = []
  /** A bot's last turn matters as much as its first, so each gets a share of the steps. */
  const share = Math.ceil(
    TRACE.steps /
      (Math.min(played.turns, stop.why === 'limit' ? TRACE.runawayTurns : Infinity) + 1),
  )
  let allowed = isBot ? share : TRACE.steps

  const places: (Place | null)[] = []
  function placeOf(site: number): Place | null {
    const span = sites[site]
    return span ? (places[site] ??= source.place(span)) : null
  }
  const add = (change: Partial<TraceStep>) =>
    steps.push((now = { ...now, call: undefined, afterGap: undefined, events: [], ...change }))
  const amend = (change: Partial<TraceStep>) =>
    (steps[steps.length - 1] = now = { ...now, ...change })
  function seenEnough(): boolean {
    if (stop.why !== 'limit') return false
    if (isBot && attempt.turns < played.turns) return attempt.turns >= TRACE.runawayTurns
    return rounds > TRACE.runawayRounds || steps.length > TRACE.runawaySteps + turnBegan
  }

  const listener: Listener = {
    step(site, variables) {
      if (site === stop.site) rounds++
      if (seenEnough()) return 'halt'
      skipped = steps.length > allowed
      if (skipped) return 'enough'
      add({ place: placeOf(site), variables: readVariables(variables) })
      return 'more'
    },
    glance: (variables) => (glanced = readVariables(variables)),
    command(call) {
      if (seenEnough()) return 'over'
      const reply = attempt.perform(call)
      const asked = typeof reply === 'object'
      if (call.name === CHANCE || (isBot && asked && steps.length > allowed)) return reply
      const change = {
        place: placeOf(call.site),
        call: {
          name: call.name,
          values: shorten(call.values.slice(1, -1)) || undefined,
          answer: asked ? shorten(reply.json, TRACE.answerLength) : undefined,
        },
        view: attempt.view,
        events: attempt.events,
      }
      // A statement and the first command in it are one step.
      if (skipped) add({ ...change, variables: asked ? [] : glanced, afterGap: true })
      else if (now.call) add(change)
      else amend(change)
      if (!asked) glanced = []
      if (isBot && !asked) [turnBegan, allowed, rounds] = [steps.length, steps.length + share, 0]
      return reply
    },
    print(line) {
      if (output.length > TRACE.printedLines) return
      const full = output.length === TRACE.printedLines
      amend({ printed: output.push(full ? MORE_OUTPUT : line) })
    },
  }

  const isOutOfTime = stop.why === 'limit' && ['time', 'timeInAGame'].includes(stop.limit)
  const work = allowance.work * (isOutOfTime ? TRACE.runawayTimeFactor : TRACE.timeFactor)
  const machine = program.boot({ traced: true })
  new LimitKeeper(machine, { ...allowance, work }, listener).run()
  return { steps, output, visited: machine.footprints.visited() }
}

function readVariables(list: string): TraceStep['variables'] {
  const lines = list.matchAll(/^(\S+) (.*)$/gm)
  return [...new Map(Array.from(lines, ([, name = '', value = '']) => [name, value]))]
}
