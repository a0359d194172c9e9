import { turnstone } from '../tests/support/command'

const PRINT_MEMORY =
  'data:text/javascript,process.on("exit",()=>console.error(String(process.resourceUsage().maxRSS)))'

/** The time and peak memory of the built command, from its start to its exit. */
export function measureCommand(args, input = '') {
  const started = performance.now()
  const { stdout, stderr } = turnstone(args, { input, nodeFlags: ['--import', PRINT_MEMORY] })
  return {
    seconds: (performance.now() - started) / 1000,
    megabytes: Number(/(\d+)\s*$/.exec(stderr)[1]) / 1024,
    output: stdout,
  }
}
