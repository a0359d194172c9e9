import type { Recipe, Voice } from './synth'

// Every tune is in C, so that sounds that overlap agree.
const [G3, C4, Eb4, E4, F4, G4] = [196, 262, 311, 330, 349, 392]
const [C5, D5, E5, G5, A5, C6, E6] = [523, 587, 659, 784, 880, 1047, 1319]

/** A sound waits as long as its blow or ball takes to land on the screen. */
const FLIGHT_MS = 280

const note = (
  timbre: Voice['timbre'],
  pitch: number,
  length: number,
  more?: Partial<Voice>,
): Voice => ({ timbre, pitch, length, ...more })

const thud = (pitch: number, length: number, at = 0) =>
  note('wood', pitch, length, { glideTo: pitch / 2, at })

const hiss = (pitch: number, length: number, more?: Partial<Voice>) =>
  note('noise', pitch, length, { level: 0.6, ...more })

/** The last note rings on. */
const tune = (timbre: Voice['timbre'], pitches: number[], gap: number, ring: number) =>
  pitches.map((pitch, index) =>
    note(timbre, pitch, index === pitches.length - 1 ? ring : gap * 2.2, { at: index * gap }),
  )

const effect = (gain: number, voices: Voice[], beat?: number): Recipe => ({
  gain,
  voices,
  ...(beat && { beat }),
})

/** Each gain is set by measurement, and `effects.test.ts` holds it there. */
export const EFFECTS = {
  step: effect(0.14, [thud(260, 70), hiss(900, 45, { level: 0.3 })], 50),
  wait: effect(0.14, [note('wood', G4, 70)]),
  bump: effect(0.16, [thud(170, 140), hiss(350, 70)]),
  door: effect(0.17, [hiss(300, 190, { glideTo: 600, attack: 70 }), thud(190, 110, 130)], 200),
  locked: effect(0.18, [note('metal', G3, 90), note('metal', G3, 130, { at: 95 })]),
  unlock: effect(0.12, [hiss(2000, 35), ...tune('metal', [G4, C5], 80, 240)]),
  pickUp: effect(0.12, tune('bell', [G5, E6], 70, 280)),
  equip: effect(0.19, [
    hiss(1400, 90, { attack: 30 }),
    note('metal', E5, 170, { at: 55, level: 0.6 }),
  ]),
  heal: effect(0.13, tune('pure', [C5, E5, G5, C6], 60, 320), FLIGHT_MS),

  threat: effect(0.12, tune('horn', [G3, G3 * 1.06], 130, 320), FLIGHT_MS),
  hit: effect(0.17, [hiss(1900, 100, { glideTo: 700 }), thud(300, 140)], FLIGHT_MS),
  critical: effect(
    0.15,
    [
      hiss(2400, 120, { glideTo: 800 }),
      thud(340, 180),
      note('metal', C6, 360, { at: 30, level: 0.5 }),
    ],
    FLIGHT_MS,
  ),
  hurt: effect(0.13, [note('horn', 220, 220, { glideTo: 110 }), hiss(700, 120)], 200),
  block: effect(0.13, [note('metal', E4, 220), hiss(1600, 50)], 200),
  spikes: effect(
    0.14,
    [hiss(2600, 90), note('metal', A5, 170, { glideTo: D5, level: 0.6 }), thud(220, 160, 40)],
    200,
  ),
  poison: effect(
    0.19,
    [0, 80, 160].map((at) => note('pure', 380 - at, 100, { glideTo: 620 - at, at })),
  ),
  whoosh: effect(0.25, [hiss(500, 240, { glideTo: 2000, attack: 100 })], 200),
  fire: effect(
    0.15,
    [hiss(900, 620, { glideTo: 280, attack: 110, level: 1 }), hiss(160, 620, { attack: 70 })],
    FLIGHT_MS,
  ),
  spell: effect(0.14, [
    note('bell', C4, 320, { glideTo: G4, attack: 130 }),
    note('pure', Eb4, 320, { attack: 130, level: 0.5 }),
  ]),
  enrage: effect(
    0.089,
    [
      note('horn', 98, 760, { glideTo: 147, attack: 220 }),
      note('horn', 104, 760, { glideTo: 156, attack: 220 }),
      hiss(450, 760, { attack: 260, level: 1 }),
    ],
    400,
  ),
  slain: effect(
    0.13,
    [note('wood', G4, 300, { glideTo: C4 / 2 }), hiss(500, 260, { glideTo: 200 })],
    240,
  ),
  levelUp: effect(0.12, tune('bell', [G4, C5, E5, G5, C6, E6], 70, 520), 450),
  snuff: effect(0.23, [hiss(1500, 330, { glideTo: 300, attack: 30 })], FLIGHT_MS),
  win: effect(
    0.083,
    [...tune('horn', [G4, C5, E5, G5], 120, 800), note('bell', C5, 800, { at: 360 })],
    600,
  ),
  loss: effect(0.12, tune('wood', [G4, F4, Eb4, C4], 180, 650), 600),

  kick: effect(0.18, [thud(210, 120), hiss(1300, 40)], FLIGHT_MS),
  pass: effect(0.19, [thud(300, 90), hiss(1100, 200, { attack: 60, level: 0.25 })], FLIGHT_MS),
  goal: effect(0.11, [
    ...tune('bell', [C5, E5, G5, C6], 90, 620),
    hiss(1000, 1150, { attack: 330, level: 0.7 }),
  ]),
  save: effect(0.15, [hiss(900, 70, { level: 1 }), thud(180, 150)]),
  tackle: effect(
    0.18,
    [hiss(1400, 200, { glideTo: 400, attack: 50 }), thud(160, 170, 100)],
    FLIGHT_MS,
  ),
  whistle: effect(
    0.062,
    [1760, 1795].map((pitch) => note('pure', pitch, 320, { attack: 40 })),
  ),
  miss: effect(0.13, tune('wood', [E4, C4], 150, 380)),
} satisfies Record<string, Recipe>

export type Effect = keyof typeof EFFECTS

/** What an event of a game sounds like. An empty list is silence on purpose. */
export type Sounds<Event> = (event: Event) => readonly Effect[]

const USUAL_BEAT_MS = 140

/** A turn's effects one after another, each once, with when it starts in milliseconds. */
export function arrange(effects: readonly Effect[]): { effect: Effect; at: number }[] {
  let next = 0
  return [...new Set(effects)].map((effect) => {
    const at = next
    next += EFFECTS[effect].beat ?? USUAL_BEAT_MS
    return { effect, at }
  })
}
