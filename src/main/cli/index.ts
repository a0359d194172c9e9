#!/usr/bin/env node
import { CommanderError } from 'commander'
import { causeOf, errorCode } from '../system-error'
import { complain, EXIT_BAD_INPUT } from './output'
import { createProgram } from './program'

// A reader such as `head` may stop early, which is no fault.
process.stdout.on('error', (error) => {
  if (errorCode(error) === 'EPIPE') process.exit(0)
  complain(`The output cannot be written: ${causeOf(error)}.`)
  process.exit(EXIT_BAD_INPUT)
})

try {
  await createProgram().parseAsync()
} catch (error) {
  // Commander has already said its piece, which for --help and --version is no complaint.
  if (!(error instanceof CommanderError)) complain(causeOf(error))
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : EXIT_BAD_INPUT
}
