import type { Place, TraceStep } from '../../shared/programs'
import { shorten } from '../programs/finding'
import { instrument } from '../programs/instrument'
import type { Program } from '../programs/read-program'
import { Attempt } from './attempt'
import type { Engine } from './engine'
import { TRACE } from './limits'
import type { Stop } from './referee'

export interface Recording {
  readonly steps: TraceStep[]
  readonly output: string[]
  /** The sites that were reached. */
  readonly visited: Set<number>
}

/** Runs an attempt again for the debugger. Knowing its `stop`, it cuts a runaway short. */
export async function record(
  engine: Engine,
  { course, level, tree, source }: Program,
  setup: unknown,
  stop: Stop,
): Promise<Recording> {
  const { code, sites } = instrument(tree, level.commands, true)
  const attempt = new Attempt(course, setup)
  const output: string[] = []
  const visited = new Set<number>()
  let now: TraceStep = { place: null, variables: [], view: attempt.view, events: [], printed: 0 }
  const steps = [now]
  let rounds = 0

  const places: (Place | null)[] = []
  function placeOf(site: number): Place | null {
    const span = sites[site]
    return span ? (places[site] ??= source.place(span)) : null
  }
  const add = (change: Partial<TraceStep>) =>
    steps.push((now = { ...now, call: undefined, events: [], ...change }))
  const amend = (change: Partial<TraceStep>) =>
    (steps[steps.length - 1] = now = { ...now, ...change })
  const seenEnough = () =>
    stop.why === 'limit' && (rounds > TRACE.runawayRounds || steps.length > TRACE.runawaySteps)

  await engine.run(
    { code, commands: level.commands, tracedSteps: TRACE.steps },
    {
      step(site, variables) {
        if (site === stop.site) rounds++
        if (seenEnough()) return false
        visited.add(site)
        add({ place: placeOf(site), variables: readVariables(variables) })
        return true
      },
      command(call) {
        if (seenEnough()) return undefined
        const answer = attempt.perform(call)
        const change = {
          place: placeOf(call.site),
          call: {
            name: call.name,
            values: shorten(call.values.slice(1, -1)) || undefined,
            answer: answer || undefined,
          },
          view: attempt.view,
          events: attempt.events,
        }
        // A statement and the first command in it are one step.
        if (steps.length > TRACE.steps) add({ ...change, variables: [] })
        else if (now.call) add(change)
        else amend(change)
        return answer
      },
      print(line) {
        if (output.length > TRACE.printedLines) return
        const full = output.length === TRACE.printedLines
        amend({ printed: output.push(full ? '… and more, which is not shown.' : line) })
      },
    },
  )
  return { steps, output, visited }
}

function readVariables(list: string): TraceStep['variables'] {
  return Array.from(list.matchAll(/(\S+) (.*)\n/g), ([, name = '', value = '']) => [name, value])
}
