import { arrange, EFFECTS } from '../../src/renderer/ui/sound/effects'
import { render, SAMPLE_RATE, samplesIn } from '../../src/renderer/ui/sound/synth'

/** About how long the ear adds a sound up over. Broadcasting's 400 ms would flatter a short one. */
const WINDOW = samplesIn(100)

function biquad(samples, [b0, b1, b2], [a0, a1, a2]) {
  const [x, y] = [new Float32Array(samples.length + 2), new Float32Array(samples.length + 2)]
  x.set(samples, 2)
  for (let n = 2; n < x.length; n++)
    y[n] = (b0 * x[n] + b1 * x[n - 1] + b2 * x[n - 2] - a1 * y[n - 1] - a2 * y[n - 2]) / a0
  return y.subarray(2)
}

/** K-weighting: 4 dB more above about 1.7 kHz, and little below 38 Hz. */
function weighted(samples) {
  const warp = (hertz) => Math.tan((Math.PI * hertz) / SAMPLE_RATE)
  const poles = (k, q) => [1 + k / q + k * k, 2 * (k * k - 1), 1 - k / q + k * k]
  const [k, q, lift] = [warp(1682), Math.SQRT1_2, 10 ** (4 / 20)]
  const middle = (Math.sqrt(lift) * k) / q
  const shelf = [lift + middle + k * k, 2 * (k * k - lift), lift - middle + k * k]
  const low = poles(warp(38), 0.5)
  const cut = [low[0], -2 * low[0], low[0]]
  return biquad(biquad(samples, shelf, poles(k, q)), cut, low)
}

/** Of the loudest 100 ms, in decibels below full scale. */
export function loudness(samples) {
  const signal = weighted(samples)
  let [energy, most] = [0, 0]
  for (let index = 0; index < signal.length; index++) {
    energy += signal[index] ** 2 - (index < WINDOW ? 0 : signal[index - WINDOW] ** 2)
    most = Math.max(most, energy)
  }
  return 10 * Math.log10(most / WINDOW) - 0.691
}

export function peak(samples) {
  let most = 0
  for (let index = 0; index < samples.length; index++)
    most = Math.max(most, Math.abs(samples[index]))
  return most
}

export const RENDERED = Object.fromEntries(
  Object.entries(EFFECTS).map(([name, recipe]) => [name, render(recipe)]),
)

/** What the speaker plays for a turn, at full volume. */
export function mix(effects) {
  const parts = arrange(effects).map(({ effect, at }) => [RENDERED[effect], samplesIn(at)])
  const sum = new Float32Array(Math.max(0, ...parts.map(([samples, at]) => at + samples.length)))
  for (const [samples, at] of parts)
    for (let index = 0; index < samples.length; index++) sum[at + index] += samples[index]
  return sum
}
