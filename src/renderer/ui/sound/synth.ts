/** Enough for soft sounds, and half the work of the usual rate. */
export const SAMPLE_RATE = 24_000

/** The overtones of each pitched timbre: a multiple of the pitch, and its strength. */
const OVERTONES = {
  pure: [[1, 1]],
  wood: [
    [1, 1],
    [2, 0.35],
    [3, 0.15],
  ],
  bell: [
    [1, 1],
    [2, 0.25],
    [4.2, 0.08],
  ],
  metal: [
    [1, 1],
    [1.51, 0.6],
    [2.76, 0.35],
  ],
  horn: [
    [1, 1],
    [2, 0.55],
    [3, 0.35],
    [4, 0.18],
    [5, 0.08],
  ],
} as const

/** One note or one breath of noise. Times are in milliseconds. */
export interface Voice {
  readonly timbre: keyof typeof OVERTONES | 'noise'
  /** This is the pitch of the note, or of the middle of the noise, in hertz. */
  readonly pitch: number
  readonly glideTo?: number
  readonly at?: number
  readonly length: number
  /** How long it takes to swell. It dies away for the rest. */
  readonly attack?: number
  readonly level?: number
}

export interface Recipe {
  readonly gain: number
  readonly voices: readonly Voice[]
  /** How long the turn's next sound waits for this one. */
  readonly beat?: number
}

/** Any quicker, and the start is heard as a click. */
const SHORTEST_ATTACK_MS = 5

export const samplesIn = (ms: number): number => Math.round((ms * SAMPLE_RATE) / 1000)

/** Gives the next sample at a pitch. */
type Source = (pitch: number) => number

function tone(overtones: readonly (readonly [number, number])[]): Source {
  let phase = 0
  return (pitch) => {
    phase += (2 * Math.PI * pitch) / SAMPLE_RATE
    let sample = 0
    for (const [multiple, strength] of overtones) sample += strength * Math.sin(multiple * phase)
    return sample
  }
}

/** White noise through a band-pass filter. It is seeded, so that what is measured is what is played. */
function noise(): Source {
  let [seed, low, band] = [1, 0, 0]
  return (pitch) => {
    seed = (seed * 48_271) % 0x7fffffff
    const tuning = 2 * Math.sin((Math.PI * pitch) / SAMPLE_RATE)
    low += tuning * band
    band += tuning * (seed / 0x40000000 - 1 - low - 0.7 * band)
    // A higher band is wider, and would otherwise be louder.
    return band / Math.sqrt(tuning)
  }
}

function addVoice(samples: Float32Array, voice: Voice, gain: number): void {
  const { timbre, pitch, glideTo = pitch, at = 0, attack = SHORTEST_ATTACK_MS, level = 1 } = voice
  const source = timbre === 'noise' ? noise() : tone(OVERTONES[timbre])
  const [start, length, rise] = [samplesIn(at), samplesIn(voice.length), samplesIn(attack)]
  const glide = (glideTo / pitch) ** (1 / length)
  for (let index = 0, now = pitch; index < length; index++, now *= glide) {
    const envelope = index < rise ? index / rise : (length - index) / (length - rise)
    const sample = gain * level * envelope * envelope * source(now)
    samples[start + index] = (samples[start + index] ?? 0) + sample
  }
}

export function render({ gain, voices }: Recipe): Float32Array<ArrayBuffer> {
  const ends = voices.map(({ at = 0, length }) => samplesIn(at) + samplesIn(length))
  const samples = new Float32Array(Math.max(...ends))
  for (const voice of voices) addVoice(samples, voice, gain)
  return samples
}
