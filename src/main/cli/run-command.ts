import { causeOf, errorCode } from '../../base/system-error'
import { startSandboxEarly, stopWorkers } from '../workers'
import { complain, EXIT_BAD_INPUT } from './output'

/** Does what `turnstone ARGS` asks, and sets the exit status. */
export async function runCommand(args: readonly string[]): Promise<void> {
  // A reader such as `head` may stop early, which is no fault.
  process.stdout.on('error', (error) => {
    if (errorCode(error) === 'EPIPE') process.exit(0)
    complain(`The output cannot be written: ${causeOf(error)}.`)
    process.exit(EXIT_BAD_INPUT)
  })

  const judges = args[0] === 'run' || args[0] === 'class'
  // The sandbox takes longer to load than the rest of the command, so it goes first.
  if (judges) startSandboxEarly()

  try {
    const { obeyArguments } = await import('./program')
    await obeyArguments(args)
  } catch (error) {
    complain(causeOf(error))
    process.exitCode = EXIT_BAD_INPUT
  } finally {
    // Other commands, such as the one that opens the app, go on after they have returned.
    if (judges) stopWorkers()
  }
}

/** Runs a command in a process that would not end by itself, as the installed app's would not. */
export async function runCommandAndExit(args: readonly string[]): Promise<void> {
  await runCommand(args)
  // A slow reader may not have taken all the output yet.
  for (const stream of [process.stdout, process.stderr]) {
    await new Promise((resolve) => stream.write('', resolve))
  }
  process.exit(process.exitCode ?? 0)
}
