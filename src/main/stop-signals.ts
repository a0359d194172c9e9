const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const

/**
 * Calls `stop` in place of ending the process. It goes on listening, because npm repeats the
 * terminal's Ctrl+C, and the repeat must not cut the last save short. Returns the function that
 * stops listening.
 */
export function onStopSignal(stop: (signal: NodeJS.Signals) => void): () => void {
  for (const signal of STOP_SIGNALS) process.on(signal, stop)
  return () => STOP_SIGNALS.forEach((signal) => process.off(signal, stop))
}
