import type { CodeLevel } from '../games/kit/course'
import type { ProgramProblem, Verdict } from '../shared/programs'

/** For a program that could not be run. */
export function unfinishedVerdict(level: CodeLevel, problem: ProgramProblem): Verdict {
  return {
    passed: false,
    attempts: level.setups.length,
    won: 0,
    results: [],
    stars: { wins: false, idea: false, par: false },
    statements: 0,
    problem,
    notes: [],
    trace: null,
  }
}
