#!/usr/bin/env node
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
  const { obeyArguments } = await import('./program')
  await obeyArguments()
} catch (error) {
  complain(causeOf(error))
  process.exitCode = EXIT_BAD_INPUT
}
