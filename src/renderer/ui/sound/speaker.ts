import { arrange, EFFECTS, type Effect } from './effects'
import { render, SAMPLE_RATE } from './synth'

/** A running context keeps a thread busy, even in silence. */
const SUSPEND_AFTER_MS = 2000
const FADE_SECONDS = 0.04

const context = new AudioContext({ sampleRate: SAMPLE_RATE })
const buffers = new Map<Effect, AudioBuffer>()
let sounding: { output: GainNode; sources: AudioBufferSourceNode[] } | undefined
let idleTimer: ReturnType<typeof setTimeout> | undefined

function bufferOf(effect: Effect): AudioBuffer {
  const kept = buffers.get(effect)
  if (kept) return kept
  const samples = render(EFFECTS[effect])
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE })
  buffer.copyToChannel(samples, 0)
  buffers.set(effect, buffer)
  return buffer
}

export function silence(): void {
  if (!sounding) return
  const { output, sources } = sounding
  const end = context.currentTime + FADE_SECONDS
  output.gain.setValueAtTime(output.gain.value, context.currentTime).linearRampToValueAtTime(0, end)
  for (const source of sources) source.stop(end)
  sounding = undefined
}

/** A turn's sounds take the place of the last one's, so quick play neither lags nor piles up. */
export function sound(effects: readonly Effect[], volume: number): void {
  const parts = arrange(effects).map(({ effect, at }) => ({ buffer: bufferOf(effect), at }))
  silence()
  // Squared, because the ear hears ratios.
  const output = new GainNode(context, { gain: (volume / 100) ** 2 })
  output.connect(context.destination)
  const sources = parts.map(({ buffer, at }) => {
    const source = new AudioBufferSourceNode(context, { buffer })
    source.connect(output)
    source.start(context.currentTime + at / 1000)
    return source
  })
  sounding = { output, sources }
  void context.resume()

  const length = Math.max(...parts.map(({ buffer, at }) => at + buffer.duration * 1000))
  clearTimeout(idleTimer)
  idleTimer = setTimeout(() => void context.suspend(), length + SUSPEND_AFTER_MS)
}
