import { fail, ok, type Result } from '../../../base/result'
import type { CommandInfo } from '../../../games/kit/course'
import { Footprints, NO_SITE } from '../../../judge/footprints'
import { isStackOverflow, type Machine, type Tell } from '../../../judge/limit-keeper'
import { snakeCase } from '../../../shared/python-spelling'
import { OutOfBounds, type CPython } from './cpython'

/** What `reader.py` makes of a program. */
export interface Parsed {
  /** Python's own syntax tree, as JSON. */
  readonly tree: string
  readonly code: string
}

export interface Unparsed {
  /** In Python's words. */
  readonly reason: string
  /** Its first and last line and column, counted from 1 and in characters, where they are known. */
  readonly place: readonly (number | null)[]
}

/** What a run needs of a program. */
export interface Runnable {
  readonly code: string
  readonly commands: readonly CommandInfo[]
  readonly siteCount: number
  /** The site that holds a place: its first line and column, and then its last. */
  siteAt(place: readonly number[]): number
}

/** The reason for a program that Python has no stack, memory or time to read. */
export const TOO_COMPLEX = 'too complex'
/** The name of the error that stands for `OutOfBounds`. */
export const OUT_OF_BOUNDS = 'out of bounds'

/** Reading the longest program takes about a tenth of this. */
const WORK_TO_READ = 3e9
/** No honest message holds more. Values that are this long are refused unread by any command. */
const MAX_TEXT = 4000

/** The tree of a program near the limit on length outgrows the memory that a run may use. */
const MEGABYTES_TO_READ = 256

/** Parses and compiles a program. None of it is run. */
export function parse(
  python: CPython,
  text: string,
  commands: readonly CommandInfo[],
): Result<Parsed, Unparsed> {
  const parsed = parseIn(python, text, commands)
  return python.outOfMemory ? parseIn(python.withMemory(MEGABYTES_TO_READ), text, commands) : parsed
}

function parseIn(
  python: CPython,
  text: string,
  commands: readonly CommandInfo[],
): Result<Parsed, Unparsed> {
  let result: Result<Parsed, Unparsed> = fail({ reason: TOO_COMPLEX, place: [] })
  const names = commands.map(({ name }) => snakeCase(name))
  python.rewind()
  python.workLeft = WORK_TO_READ
  try {
    python.call('reader.read()', (topic, _site, json, code) => {
      if (topic === 'source')
        return JSON.stringify([text.replace(/\p{Surrogate}/gu, '\uFFFD'), names])
      if (topic === 'parsed') result = ok({ tree: json, code })
      if (topic === 'unparsed') result = fail(JSON.parse(json) as Unparsed)
      return ''
    })
  } catch (error) {
    const isSpent = python.outOfMemory || python.workLeft < 0 || isStackOverflow(error)
    if (!isSpent && !(error instanceof OutOfBounds)) throw error
  }
  return result
}

/** A fresh Python, with a program loaded into it. */
export function boot(python: CPython, program: Runnable, traced: boolean): Machine {
  const { code, commands, siteCount } = program
  const known = commands.map(({ name, kind, parameters }) => [
    snakeCase(name),
    name,
    kind === 'action',
    parameters,
  ])
  let footprints = new Footprints(new Float64Array(), new Float64Array())
  python.rewind()
  python.call('guest.load()', (topic, _site, reached, entered) => {
    if (topic === 'program') return JSON.stringify([code, siteCount, traced, known])
    const numbersAt = (start: string) => python.numbersAt(Number(start), siteCount)
    footprints = new Footprints(numbersAt(reached), numbersAt(entered))
    return ''
  })

  return {
    engine: python,
    footprints,
    get workLeft() {
      return python.workLeft
    },
    set workLeft(work) {
      python.workLeft = work
    },
    get outOfMemory() {
      return python.outOfMemory
    },
    limitOf: (name) =>
      name === 'RecursionError' ? 'stack' : name === 'MemoryError' ? 'memory' : undefined,
    start(tell) {
      try {
        let chances = 0
        python.call('guest.run()', (...message) => {
          // Unlike a command, this has no limit of its own.
          if (message[0] === 'chance' && ++chances > 1) throw new OutOfBounds()
          return relay(program, tell, message)
        })
      } catch (error) {
        if (!(error instanceof OutOfBounds)) throw error
        tell('threw', footprints.latest(), OUT_OF_BOUNDS, '')
      }
    },
  }
}

/** A program can reach the guest's insides and say anything, so nothing here is taken on trust. */
function relay(
  program: Runnable,
  tell: Tell,
  [topic, place, whole, rest]: readonly [string, string, string, string],
): string {
  const [text, detail] = [whole.slice(0, MAX_TEXT), rest.slice(0, MAX_TEXT)]
  const site = /^\d+$/.test(place) && Number(place) < program.siteCount ? Number(place) : NO_SITE
  switch (topic) {
    case 'command':
      if (
        !program.commands.some(({ name }) => name === text) ||
        (detail === rest && !isJsonList(rest))
      )
        break
      return withSnakeKeys(tell(topic, site, text, detail))
    case 'threw':
      return tell(topic, program.siteAt(place.split(':', 4).map(Number)), text, detail)
    case 'chance':
    case 'step':
    case 'glance':
    case 'print':
      return tell(topic, site, text, detail)
  }
  throw new OutOfBounds()
}

function isJsonList(text: string): boolean {
  try {
    return text === '[]' || Array.isArray(JSON.parse(text))
  } catch {
    return false
  }
}

const withSnakeKeys = (json: string): string => json.replace(/"[a-z]+[A-Z]\w*":/g, snakeCase)
