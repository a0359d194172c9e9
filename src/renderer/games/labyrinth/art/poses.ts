import type { Joint } from './drawing'

/** How a figure is held. Angles are in degrees, anticlockwise, for a figure that faces right. */
export interface Pose extends Partial<Record<Joint, number>> {
  /** The whole figure steps forward by this much, rises, tips back or is squashed. */
  readonly step?: number
  readonly rise?: number
  readonly tip?: number
  readonly squash?: number
}

/** The one set of poses that moves every figure. */
export const POSES = {
  ready: {},
  breathe: { squash: 0.018, body: -1.2, head: -2, arm: -4, offArm: 3, wing: 5, tail: -4, jaw: -3 },
  gather: {
    step: -12,
    squash: 0.07,
    body: 7,
    head: -8,
    arm: 48,
    weapon: -14,
    offArm: -30,
    wing: -10,
    tail: -14,
  },
  windUp: {
    step: -8,
    body: 9,
    head: 6,
    arm: 92,
    weapon: -42,
    offArm: -24,
    wing: -16,
    tail: -12,
    jaw: -24,
  },
  strike: { step: 64, body: -13, arm: 18, weapon: -78, offArm: -34, wing: 22, tail: -20, jaw: -28 },
  guard: { squash: 0.05, body: -5, head: -9, arm: 20, weapon: -4, offArm: 42, wing: 14 },
  cast: { body: 4, head: 10, arm: 52, weapon: -52, offArm: -48, wing: -12, jaw: -14 },
  flinch: { step: -18, body: 13, head: 15, arm: 26, offArm: -34, wing: -10, tail: 14, jaw: -18 },
  dodge: { step: -46, squash: 0.1, body: 16, head: -8, arm: 18, tail: 16 },
  dazed: { squash: 0.04, body: -9, head: -20, arm: -26, weapon: -38, wing: 24, tail: 8, jaw: -12 },
  cheer: { rise: 5, body: 4, head: 9, arm: 84, weapon: -70, offArm: -24, tail: -14 },
  toppled: {
    step: 60,
    rise: 26,
    tip: 86,
    head: 12,
    arm: -56,
    weapon: -104,
    offArm: 20,
    wing: 40,
    tail: 24,
  },
  sunk: { squash: 0.42, body: -7, head: -24, arm: -30, weapon: -50, wing: 44, tail: 10, jaw: -16 },
} as const satisfies Record<string, Pose>

export type PoseName = keyof typeof POSES

/** A pose that is held between turns. A fallen figure topples or sinks, as its drawing says. */
export type Stance = 'ready' | 'gather' | 'windUp' | 'guard' | 'cast' | 'dazed' | 'cheer' | 'fallen'

/** Each pose of a movement, with how many milliseconds it takes to get there. */
const MOVEMENTS = {
  strike: [
    ['windUp', 70],
    ['strike', 80],
    ['strike', 90],
  ],
  cast: [
    ['cast', 120],
    ['cast', 140],
  ],
  guard: [
    ['guard', 90],
    ['guard', 160],
  ],
  flinch: [
    ['flinch', 50],
    ['flinch', 70],
  ],
  dodge: [
    ['dodge', 80],
    ['dodge', 120],
  ],
} as const satisfies Record<string, readonly (readonly [PoseName, number])[]>

/** Something that a figure does, `at` so many milliseconds into a turn. */
export interface Act {
  readonly does: keyof typeof MOVEMENTS
  readonly at: number
}

export interface Keyframe {
  readonly pose: PoseName
  readonly at: number
}

const RECOVERY_MS = 200

/** A figure's whole turn, from the pose that it held to the one that it will hold. */
export function choreograph(from: PoseName, acts: readonly Act[], to: PoseName): Keyframe[] {
  let last: Keyframe = { pose: from, at: 0 }
  const frames = [last]
  const add = (pose: PoseName, at: number) => frames.push((last = { pose, at }))
  for (const [index, act] of acts.toSorted((a, b) => a.at - b.at).entries()) {
    if (act.at > last.at) add(index === 0 ? from : 'ready', act.at)
    for (const [pose, ms] of MOVEMENTS[act.does]) add(pose, last.at + ms)
  }
  add(to, last.at + RECOVERY_MS)
  return frames
}

/** The CSS transform of a joint in a pose or, with no joint, of the whole figure. */
export function transformOf(name: PoseName, joint?: Joint, reach = 1): string {
  const pose: Pose = POSES[name]
  if (joint) return `rotate(${(pose[joint] ?? 0) * reach}deg)`
  const { step = 0, rise = 0, tip = 0, squash = 0 } = pose
  return `translate(${step}px, ${rise}px) rotate(${tip}deg) scale(${1 + squash / 4}, ${1 - squash})`
}
