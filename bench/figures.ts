import { expect } from '@playwright/test'

export function percentile(samples, share) {
  return samples.toSorted((a, b) => a - b)[Math.ceil(samples.length * share) - 1]
}

export const median = (samples) => percentile(samples, 0.5)

/** Prints a figure. One that misses its target fails the bench, after the others are printed. */
export function report(name, value, unit, atMost) {
  const target = atMost === undefined ? '' : `  (target: at most ${atMost}${unit})`
  console.log(`    ${name.padEnd(52)}${value.toFixed(2).padStart(9)}${unit}${target}`)
  if (atMost !== undefined) expect.soft(value, name).toBeLessThanOrEqual(atMost)
}
