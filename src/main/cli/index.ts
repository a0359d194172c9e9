#!/usr/bin/env node
import { CommanderError } from 'commander'
import { startWorkerEarly } from '../sandbox/start-worker'
import { causeOf, errorCode } from '../system-error'
import { complain, EXIT_BAD_INPUT } from './output'

// A reader such as `head` may stop early, which is no fault.
process.stdout.on('error', (error) => {
  if (errorCode(error) === 'EPIPE') process.exit(0)
  complain(`The output cannot be written: ${causeOf(error)}.`)
  process.exit(EXIT_BAD_INPUT)
})

// The sandbox takes longer to load than the rest of the command, so it goes first.
if (process.argv[2] === 'run') startWorkerEarly()

try {
  const { createProgram } = await import('./program')
  await createProgram().parseAsync()
} catch (error) {
  // Commander has already said its piece, which for --help and --version is no complaint.
  if (!(error instanceof CommanderError)) complain(causeOf(error))
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : EXIT_BAD_INPUT
}
